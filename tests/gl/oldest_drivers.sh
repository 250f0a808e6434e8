#!/bin/sh
# The renderer's tests again, on the least that the library asks of a driver.
. "$(dirname "$0")/../loaders/harness.sh"

for program in profiles coverage cover_shading cover_programs mixed_clips mixed_draws mixed_storage; do
    expect_tests_pass "$program on OpenGL 3.3 and OpenGL ES 3.0" \
        env MESA_GL_VERSION_OVERRIDE=3.3COMPAT MESA_GLES_VERSION_OVERRIDE=3.0 \
        "$builddir/tests/gl/$program"
    expect_tests_pass "$program on softpipe" \
        env LIBGL_ALWAYS_SOFTWARE=1 GALLIUM_DRIVER=softpipe "$builddir/tests/gl/$program"
done
