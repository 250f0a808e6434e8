#!/bin/sh
# Linking is the whole port: with each loader and linker, and from a plugin or a shared library.
. "$(dirname "$0")/harness.sh"
start_x_server
glad=$builddir/.libs/libclientglad.a

draws_on_both() {
    title=$1
    shift
    expect "$title, GLX" drawn "$@" glx
    expect "$title, EGL" drawn "$@" egl
}

build_client plain direct ''
expect "without the library there is no extension" 'plain|plain' ./plain glx ./plain egl

build_client direct direct nvpr-emu
build_client glad glad nvpr-emu "$glad"
build_client glew glew 'glew nvpr-emu'
build_client epoxy epoxy 'epoxy nvpr-emu'
build_client glfw glfw 'glfw3 nvpr-emu' "$glad"
build_client sdl sdl 'sdl2 nvpr-emu' "$glad"
for client in direct glad glew epoxy glfw sdl; do
    draws_on_both $client ./$client
done

for linker in bfd gold lld; do
    if command -v ld.$linker >/dev/null; then
        build_client linked direct nvpr-emu -fuse-ld=$linker -Wl,--gc-sections
        draws_on_both "linked by $linker" ./linked
    else
        skip "linked by $linker" "it is not installed"
    fi
done

build libearly.so egl -shared -fPIC "$sources/early.c"
draws_on_both "after a constructor has started EGL" env LD_PRELOAD="$PWD/libearly.so" ./direct
expect "on the second screen" drawn env DISPLAY="$DISPLAY.1" ./direct glx
expect "with the user's GLX vendor" drawn env __GLX_VENDOR_LIBRARY_NAME=mesa ./direct glx
expect "with a GLX vendor that does not exist" drawn env __GLX_VENDOR_LIBRARY_NAME=none ./direct glx

build_client libported.so direct nvpr-emu -shared -fPIC
build_client libported-glfw.so glfw 'glfw3 nvpr-emu' -shared -fPIC "$glad"
build_client libplain.so direct '' -shared -fPIC
build host egl "$sources/host.c" -ldl
build user egl "$sources/host.c" -ldl -Wl,--no-as-needed "$PWD/libported.so" -Wl,--as-needed
draws_on_both "in a shared library" ./user --
draws_on_both "in a plugin" ./host ./libported.so --
draws_on_both "in a plugin with GLFW" ./host ./libported-glfw.so --
draws_on_both "in a plugin, after libglvnd" ./host libGL.so.1 libEGL.so.1 ./libported.so --
draws_on_both "opened with dlopen" ./host "$builddir/.libs/libGLX_nvpr.so.0" ./libplain.so --
expect "a plugin that comes too late for EGL still runs" plain ./host ./libearly.so ./libported.so -- egl
expect "a plugin that comes too late for GLX still runs" plain \
    env __GLX_VENDOR_LIBRARY_NAME=mesa ./host ./libported.so -- glx

listing='env | grep -v ^_= | sort'
sh -c "$listing" >environment
for system in glx egl; do
    expect "the environment is unchanged, $system" drawn \
        ./direct $system sh -c "$listing | diff environment -"
    expect "a program's child is unaffected, $system" 'drawn|plain' ./direct $system ./plain $system
    expect "a plugin's child is unaffected, $system" 'drawn|plain' \
        ./host ./libported.so -- $system ./plain $system
    expect "a plugin's child that could find the library is unaffected, $system" 'drawn|plain' \
        env LD_LIBRARY_PATH="$builddir/.libs" ./host ./libported.so -- $system ./plain $system
    expect "a plugin's child may load the plugin too, $system" 'drawn|drawn' \
        ./host ./libported.so -- $system ./host ./libported.so -- $system
done
