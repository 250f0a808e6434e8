conformance_tests = tests/conformance/runner.sh tests/conformance/suite.sh
TESTS += $(conformance_tests)
EXTRA_DIST += $(conformance_tests) tests/conformance/unused_names.py
export GL_XML

check_PROGRAMS += tests/conformance/mishaps
tests_conformance_mishaps_LDADD = libconformance.la
tests_conformance_mishaps_LDFLAGS = $(NVPR_EMU_LIBS)
EXTRA_tests_conformance_mishaps_DEPENDENCIES = $(link_files)
