#!/bin/sh
# The library in a program that unloads it, and in one that runs with privileges.
. "$(dirname "$0")/../loaders/harness.sh"
library=$builddir/.libs/libGLX_nvpr.so.0

build guest 'egl gl' -I"$srcdir/include" "$srcdir/tests/safety/guest.c" \
    "$srcdir/examples/support/headless.c" -ldl
expect "GL goes on after dlclose" emulated ./guest "$library"
expect "an ordinary program heeds the variables" 'nvpr-emu: *emulated*' \
    env NVPR_EMU_DEBUG=help ./guest "$library"

# The probe for set-gid support does not load the library, so a crash in it cannot cause a skip.
echo '#include <sys/auxv.h>
int main(void) { return !getauxval(AT_SECURE); }' >setgid_probe.c
build setgid_probe egl setgid_probe.c
cp guest privileged
if chgrp nogroup privileged setgid_probe 2>/dev/null && chmod g+s privileged setgid_probe &&
    ./setgid_probe; then
    expect "a set-gid program ignores them" 'privileged plain|emulated' \
        env NVPR_EMU_DEBUG=help,stats NVPR_EMU_SAMPLES=many NVPR_EMU_LAUNCHED=1 \
        ./privileged "$library"
else
    skip "a set-gid program ignores them" "none can be made here"
fi
