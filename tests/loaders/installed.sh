#!/bin/sh
# The installed library, used through pkg-config, and then moved elsewhere.
. "$(dirname "$0")/harness.sh"
start_x_server

make_in_prefix() {
    MAKEFLAGS='' "${MAKE:-make}" -s -C "$builddir" "$1" DESTDIR= prefix="$PWD/prefix" \
        bindir="$PWD/prefix/bin" libdir="$PWD/prefix/lib" includedir="$PWD/prefix/include" \
        mandir="$PWD/prefix/man" docdir="$PWD/prefix/doc" >&2 || exit
}

make_in_prefix install
PKG_CONFIG_PATH=$PWD/prefix/lib/pkgconfig:$PKG_CONFIG_PATH
export PKG_CONFIG_DISABLE_UNINSTALLED=1

nm -D --defined-only prefix/lib/libGLX_nvpr.so.0 | awk '$2 != "A" { print $3 }' | LC_ALL=C sort >exports
expect "the exports" '' diff "$sources/exports.txt" exports

build_client plain direct ''
build_client ported direct nvpr-emu
build_client by-path direct '' "$PWD/prefix/lib/libnvpr-emu.so" -Wl,-rpath,"$PWD/prefix/lib"
expect "the program uses the prefix" "*$PWD/prefix/lib/libGLX_nvpr.so.0*" ldd ported
for system in glx egl; do
    expect "pkg-config, $system" drawn ./ported $system
    expect "linked by path, as CMake does, $system" drawn ./by-path $system
    expect "nvpr-run, $system" drawn prefix/bin/nvpr-run ./plain $system
    expect "one copy launches a program that links another, $system" drawn nvpr-run ./ported $system
done

printf '#include <GL/nvpr_emu.h>\n#include <stdio.h>\nint main() { puts(nvprEmuVersion()); }\n' >version.c
build version nvpr-emu version.c
expect "the header" "$(pkg-config --modversion nvpr-emu)" ./version

if command -v cmake >/dev/null && command -v c++ >/dev/null; then
    expect "CMake and cc, as C and as C++" 'drawn|drawn|drawn|drawn' \
        "$sources/consumer/build-and-draw" "$PWD/prefix"
else
    skip "CMake and cc, as C and as C++" "cmake or c++ is not installed"
fi
expect "nvpr-svg" '*Drew 400 by 400 *' prefix/bin/nvpr-svg -o a.png "$srcdir/tests/examples/features.svg"

cp -RL prefix "moved here"
make_in_prefix uninstall
expect "uninstalling leaves nothing" '' find prefix ! -type d
ln -s "moved here/bin/nvpr-run" link
expect "a moved prefix, glx" drawn ./link ./plain glx
expect "a moved prefix, egl" drawn ./link ./plain egl
