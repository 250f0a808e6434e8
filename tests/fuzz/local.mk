# Targets for libFuzzer; see build-aux/fuzz. As tests, they replay their corpora.
core_fuzz_targets = \
	tests/fuzz/commands \
	tests/fuzz/glsl \
	tests/fuzz/names \
	tests/fuzz/postscript \
	tests/fuzz/svg \
	tests/fuzz/tiles
gl_fuzz_targets = tests/fuzz/calls
fuzz_targets = $(core_fuzz_targets) $(gl_fuzz_targets)

check_PROGRAMS += $(fuzz_targets)
TESTS += $(fuzz_targets)

check_LTLIBRARIES += libreplay.la
libreplay_la_SOURCES = tests/fuzz/input.h tests/fuzz/paths.h tests/fuzz/replay.c

$(core_fuzz_targets): LDADD = libreplay.la libemulation.la $(FUZZER_LIBS)
$(core_fuzz_targets): libreplay.la libemulation.la
$(gl_fuzz_targets): LDADD = libreplay.la libgltest.la $(NVPR_EMU_LIBS) $(FUZZER_LIBS)
$(gl_fuzz_targets): libreplay.la libgltest.la | $(nvpr_emu_files)

EXTRA_DIST += build-aux/fuzz tests/fuzz/corpus

.PHONY: fuzz-prerequisites
fuzz-prerequisites: $(BUILT_SOURCES)
