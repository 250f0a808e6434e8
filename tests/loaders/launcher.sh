#!/bin/sh
# nvpr-run, from the build tree.
. "$(dirname "$0")/harness.sh"
start_x_server

build_client plain direct ''
build_client epoxy epoxy epoxy
build_client glfw glfw glfw3 "$builddir/.libs/libclientglad.a"
build_client ported direct nvpr-emu
build_client libported.so direct nvpr-emu -shared -fPIC
build host egl "$sources/host.c" -ldl

for system in glx egl; do
    for client in plain epoxy glfw ported; do
        expect "$client, $system" drawn nvpr-run ./$client $system
    done
    expect "a plugin that links the library, $system" drawn nvpr-run ./host ./libported.so -- $system
    expect "children, $system" 'drawn|drawn' nvpr-run ./plain $system ./plain $system
    expect "nested, with the user's vendors, $system" drawn env __GLX_VENDOR_LIBRARY_NAME=mesa \
        __EGL_VENDOR_LIBRARY_FILENAMES="$PWD/vendors/50_mesa.json" __EGL_VENDOR_LIBRARY_DIRS=/none \
        nvpr-run nvpr-run --force -- ./plain $system
    expect "counters are printed at exit, $system" 'drawn|*cpu_tiles=[1-9]*' \
        env NVPR_EMU_DEBUG=stats,cpu nvpr-run ./plain $system
done
expect "the second screen" drawn env DISPLAY="$DISPLAY.1" nvpr-run ./plain glx
expect "a program that resets the library path, egl" drawn nvpr-run env -u LD_LIBRARY_PATH ./plain egl
expect "a program that resets the library path, glx" plain nvpr-run env -u LD_LIBRARY_PATH ./plain glx

expect "arguments" 'a  b||--force' nvpr-run printf '%s\n' 'a  b' '' --force
expect "exit status" 'failed with status 7: ' nvpr-run sh -c 'exit 7'
expect "no program" 'failed with status 2: usage:*' nvpr-run --force
expect "an unknown option" 'failed with status 2: *no option --fast*' nvpr-run --fast true
expect "an unknown program" 'failed with status 127: *no such program' nvpr-run no-such-program

expect "an old context is explained" '*older than OpenGL 3.3*|plain' \
    env MESA_GL_VERSION_OVERRIDE=3.0 nvpr-run ./plain glx
expect "only nvpr-run explains" plain env MESA_GL_VERSION_OVERRIDE=3.0 ./ported glx
expect "a missing vendor is explained" 'failed with status 1: *no EGL vendor*|no context' \
    env __EGL_VENDOR_LIBRARY_DIRS=/none nvpr-run ./plain egl
cp "$builddir/nvpr-run" stray
expect "a missing library is explained" '*libGLX_nvpr.so.0 is missing|plain' ./stray ./plain egl

mkdir old
build old/libGL.so.1 egl -shared -fPIC -x c /dev/null
echo 'int main(void) { return 0; }' >empty.c
build legacy egl empty.c -Wl,--no-as-needed,-rpath,"$PWD/old" -Lold -l:libGL.so.1 -Wl,--as-needed
expect "another libGL is explained" '*is not libglvnd' nvpr-run ./legacy

build privileged egl empty.c
if chgrp nogroup privileged 2>/dev/null && chmod g+s privileged; then
    expect "a set-gid program is explained" '*set-uid or set-gid*' nvpr-run ./privileged
else
    skip "a set-gid program is explained" "only root can make one"
fi
