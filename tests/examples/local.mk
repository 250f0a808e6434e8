example_tests = tests/examples/pictures.sh tests/examples/svg.sh tests/examples/windows.sh
TESTS += $(example_tests)
EXTRA_DIST += $(example_tests) tests/examples/features.svg

check_PROGRAMS += tests/examples/probe
tests_examples_probe_LDADD = $(PNG_LIBS)
