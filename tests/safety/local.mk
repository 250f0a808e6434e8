# Failures, limits, threads and lifetimes. See docs/limits.md for the long runs.
safety_tests = \
	tests/safety/failures \
	tests/safety/lifetimes \
	tests/safety/limits \
	tests/safety/steady_frames \
	tests/safety/threads
safety_scripts = tests/safety/guest.sh tests/safety/least_driver.sh

check_PROGRAMS += $(safety_tests)
TESTS += $(safety_tests) $(safety_scripts)
EXTRA_DIST += $(safety_scripts) tests/safety/guest.c

check_LTLIBRARIES += libsafetytest.la libEGL_strict.la
libsafetytest_la_SOURCES = tests/safety/allocations.c tests/safety/allocations.h
libEGL_strict_la_SOURCES = tests/safety/strict_vendor.c tests/safety/strict_vendor.h
libEGL_strict_la_LDFLAGS = -module -avoid-version -rpath $(abs_builddir)
libEGL_strict_la_LIBADD = -ldl

check_DATA += generated/strict_vendor.json
generated/strict_vendor.json: | libEGL_strict.la
	$(AM_V_GEN)echo '{"file_format_version": "1.0.0",' \
		'"ICD": {"library_path": "$(abs_builddir)/.libs/libEGL_strict.so"}}' >$@

$(safety_tests): LDADD = libsafetytest.la libgltest.la $(NVPR_EMU_LIBS) -ldl
$(safety_tests): libsafetytest.la libgltest.la | $(nvpr_emu_files) generated/strict_vendor.json
