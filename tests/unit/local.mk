# Tests of the code that needs no GL context. Each program is built from the source of its name.
LDADD = libcore.la $(CMOCKA_LIBS)

unit_tests =
unit_tests += tests/unit/classify
unit_tests += tests/unit/dash
unit_tests += tests/unit/flatten
unit_tests += tests/unit/formula
unit_tests += tests/unit/glsl
unit_tests += tests/unit/lookahead
unit_tests += tests/unit/measure
unit_tests += tests/unit/stroke
unit_tests += tests/unit/path_table
unit_tests += tests/unit/pen
unit_tests += tests/unit/stencil_analysis
unit_tests += tests/unit/stencil_tracker
unit_tests += tests/unit/strings
unit_tests += tests/unit/tile_sequences
unit_tests += tests/unit/tile_stencil
unit_tests += tests/unit/tiler
unit_tests += tests/unit/transform
unit_tests += tests/unit/trampoline

stroke_test_sources = \
	tests/unit/stroke_checks.c \
	tests/unit/stroke_checks.h \
	tests/unit/stroke_model.c \
	tests/unit/stroke_model.h
tests_unit_dash_SOURCES = tests/unit/dash.c $(stroke_test_sources)
tests_unit_stroke_SOURCES = tests/unit/stroke.c $(stroke_test_sources)
EXTRA_DIST += tests/unit/random_segment.h

tile_test_sources = \
	tests/unit/tile_geometry.c \
	tests/unit/tile_geometry.h \
	tests/unit/tile_image.c \
	tests/unit/tile_image.h
stencil_scene_sources = tests/unit/stencil_scene.c tests/unit/stencil_scene.h $(tile_test_sources)
tests_unit_tiler_SOURCES = tests/unit/tiler.c $(tile_test_sources)
tests_unit_tile_sequences_SOURCES = tests/unit/tile_sequences.c $(stencil_scene_sources)
tests_unit_tile_stencil_SOURCES = tests/unit/tile_stencil.c $(stencil_scene_sources)
EXTRA_DIST += tests/unit/.clang-format tests/unit/stencil_model.h tests/unit/stencil_states.h

# These use the parts of src/draw that call no GL.
draw_test_libraries = libemulation.la $(CMOCKA_LIBS)
tests_unit_classify_LDADD = $(draw_test_libraries)
tests_unit_stencil_analysis_LDADD = $(draw_test_libraries)
tests_unit_stencil_tracker_LDADD = $(draw_test_libraries)
tests_unit_tile_sequences_LDADD = $(draw_test_libraries)
tests_unit_tile_stencil_LDADD = $(draw_test_libraries)

check_PROGRAMS += $(unit_tests)
TESTS += $(unit_tests)
EXTRA_DIST += tests/testing.h tests/support/random_paths.h tests/support/steps.h

# localedef counts the categories that are left out as a failure, but writes the one that is there.
EXTRA_DIST += tests/unit/comma.locale
check_DATA = generated/locales/comma/LC_NUMERIC
generated/locales/comma/LC_NUMERIC: tests/unit/comma.locale
	$(AM_V_GEN)$(MKDIR_P) $(@D) && { localedef --quiet -c -i $< $(@D) || true; }
