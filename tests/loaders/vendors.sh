#!/bin/sh
# Machines with several EGL vendors, one of which has the extension itself.
. "$(dirname "$0")/harness.sh"

build vendors/libEGL_mock.so libglvnd -shared -fPIC "$sources/mock_vendor.c"
build_client plain two_vendors ''
build_client ported two_vendors nvpr-emu
build_client libported.so two_vendors nvpr-emu -shared -fPIC
build host egl "$sources/host.c" -ldl

check_every_way() {
    expect "$1, linked" 'native|drawn' ./ported egl
    expect "$1, in a plugin" 'native|drawn' ./host ./libported.so -- egl
    expect "$1, launched" 'native|drawn' nvpr-run ./plain egl
    expect "$1, linked and forced" 'emulated|drawn' env NVPR_EMU_FORCE=1 ./ported egl
    expect "$1, launched and forced" 'emulated|drawn' nvpr-run --force ./plain egl
}

manifest "$PWD/vendors/libEGL_mock.so" >vendors/10_mock.json
expect "without the library" 'native|plain' ./plain egl
check_every_way "mock first"
mv vendors/10_mock.json vendors/90_mock.json
check_every_way "mock second"

manifest libEGL_absent.so.0 >vendors/00_absent.json
manifest libEGL_mesa.so.0 >vendors/60_again.json
manifest libGLX_nvpr.so.0 >vendors/99_layer.json
echo '{"ICD": [' >vendors/01_broken.json
check_every_way "among useless manifests"

expect "no manifest is left open" 'native|drawn|0' \
    ./ported egl sh -c "find /proc/\$PPID/fd -lname '*nvpr-emu.json*' | wc -l"
expect "the layer listed beside real vendors does not hang" 'native|plain' \
    env LD_LIBRARY_PATH="$builddir/.libs" ./plain egl

export __EGL_VENDOR_LIBRARY_FILENAMES="$PWD/vendors/50_mesa.json"
expect "the user's list holds, linked" 'no mock|drawn' ./ported egl
expect "the user's list holds, launched" 'no mock|drawn' nvpr-run ./plain egl
expect "the user's list is put back after a plugin" "no mock|drawn|$PWD/vendors/50_mesa.json" \
    ./host ./libported.so -- egl printenv __EGL_VENDOR_LIBRARY_FILENAMES
