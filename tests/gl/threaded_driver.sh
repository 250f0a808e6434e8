#!/bin/sh
# The GL tests again, behind Mesa's threaded dispatch, which is the default on AMD.
. "$(dirname "$0")/../loaders/harness.sh"

for program in $(gl_programs cover_shading display_lists random_shading); do
    expect_tests_pass "$program with threaded dispatch" \
        env mesa_glthread=true "$builddir/tests/gl/$program"
done
