# Tests that link the library as users do. Each program is built from the source of its name.
gl_tests =
gl_tests += tests/gl/application_idioms
gl_tests += tests/gl/batches
gl_tests += tests/gl/cover_programs
gl_tests += tests/gl/contexts
gl_tests += tests/gl/cover_shading
gl_tests += tests/gl/coverage
gl_tests += tests/gl/current_color
gl_tests += tests/gl/deferred_covers
gl_tests += tests/gl/display_lists
gl_tests += tests/gl/entry_points
gl_tests += tests/gl/fonts
gl_tests += tests/gl/fragment_inputs
gl_tests += tests/gl/mixed_clips
gl_tests += tests/gl/mixed_draws
gl_tests += tests/gl/mixed_lists
gl_tests += tests/gl/mixed_storage
gl_tests += tests/gl/hard_values
gl_tests += tests/gl/interleaving
gl_tests += tests/gl/own_loader
gl_tests += tests/gl/path_objects
gl_tests += tests/gl/path_state
gl_tests += tests/gl/performance_messages
gl_tests += tests/gl/profiles
gl_tests += tests/gl/properties
gl_tests += tests/gl/random_shading
gl_tests += tests/gl/shared_edges
gl_tests += tests/gl/shaded_batches
gl_tests += tests/gl/stencil_tracker
gl_tests += tests/gl/watertight

check_PROGRAMS += $(gl_tests)
gl_scripts = tests/gl/oldest_drivers.sh tests/gl/threaded_driver.sh
TESTS += $(gl_tests) $(gl_scripts)

check_LTLIBRARIES += libgltest.la
libgltest_la_SOURCES = \
	tests/support/debug_messages.h \
	tests/support/gl_test.c \
	tests/support/gl_test.h \
	tests/support/mixed.h \
	tests/support/hard_values.h \
	tests/support/interleaving/commands.h \
	tests/support/interleaving/draw_commands.c \
	tests/support/interleaving/framebuffer_commands.c \
	tests/support/interleaving/object_commands.c \
	tests/support/interleaving/observations.c \
	tests/support/interleaving/scene.c \
	tests/support/interleaving/scene.h \
	tests/support/interleaving/sequence.c \
	tests/support/interleaving/sequence.h \
	tests/support/interleaving/state_commands.c \
	tests/support/next_draw.h \
	tests/support/pictures.c \
	tests/support/pictures.h \
	tests/support/random_calls.c \
	tests/support/random_calls.h \
	tests/support/thorough.h
libgltest_la_LIBADD = liboffscreen.la $(CMOCKA_LIBS) $(FONTCONFIG_LIBS)

$(gl_tests): LDADD = libgltest.la $(NVPR_EMU_LIBS)
$(gl_tests): libgltest.la | $(nvpr_emu_files)
EXTRA_DIST += $(gl_scripts) tests/support/figures.h tests/support/path_objects.h

check_PROGRAMS += tests/gl/own_loader_alone
TESTS += tests/gl/own_loader_alone
tests_gl_own_loader_alone_SOURCES = tests/gl/own_loader.c
tests_gl_own_loader_alone_LDADD = libgltest.la libdispatch.la libthunks.la libemulation.la

check_PROGRAMS += tests/gl/shader_failure
TESTS += tests/gl/shader_failure
tests_gl_shader_failure_LDADD = $(tests_gl_own_loader_alone_LDADD)

if GENERATES
generated/path_calls.h: $(srcdir)/build-aux/print_path_calls.py $(srcdir)/build-aux/registry.py
	$(AM_V_GEN)$(MKDIR_P) generated && $(PYTHON) -B $< $(GL_XML) >$@.tmp && mv $@.tmp $@
endif
BUILT_SOURCES += generated/path_calls.h
EXTRA_DIST += build-aux/print_path_calls.py
EXTRA_DIST += tests/support/shaders.h
