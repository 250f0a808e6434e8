#!/bin/sh
# The GL tests again, with the limits that the specifications promise, and then also without any
# of the extensions that the library can do without.
. "$(dirname "$0")/../loaders/harness.sh"
export __EGL_VENDOR_LIBRARY_FILENAMES="$builddir/generated/strict_vendor.json"

# Without GL_ARB_fragment_program, Mesa rejects GL_MAX_TEXTURE_COORDS, which OpenGL 2.0 requires.
hidden=$(sed -n 's/^\t\(GL_[A-Za-z0-9_]*\).*/-\1/p' "$srcdir/build-aux/local.mk" |
    grep -vxe -GL_ARB_fragment_program | paste -sd ' ' -)
: "${hidden:?found no driver_extensions in build-aux/local.mk}"

for program in $(gl_programs profiles shared_edges); do
    expect_tests_pass "$program with the least limits" \
        env NVPR_EMU_DEBUG=gpu "$builddir/tests/gl/$program"
    case $program in
    fragment_inputs | random_shading | shaded_batches | deferred_covers)
        skip "$program with no extensions" "it requires OpenGL 4.3 queries or sample shading"
        continue
        ;;
    esac
    expect_tests_pass "$program with the least limits and no extensions" \
        env MESA_GL_VERSION_OVERRIDE=3.3COMPAT MESA_GLES_VERSION_OVERRIDE=3.0 \
        MESA_EXTENSION_OVERRIDE="$hidden" "$builddir/tests/gl/$program"
done
