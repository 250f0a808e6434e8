#!/bin/sh
# The demo, with no display.
. "$(dirname "$0")/harness.sh"
demo=$builddir/examples/demo

expect "hidden tiles are culled" '*culled_tiles=[1-9]*' \
    env NVPR_EMU_DEBUG=stats "$demo"
expect "it writes where it is told" 'Drew * into all.png' env NVPR_EMU_DEBUG=nocull "$demo" -o all.png
expect "culling changes no pixel" '' cmp demo.png all.png
expect "it runs with the tile overlay" 'Drew * into tiles.png' "$demo" -t -o tiles.png
expect "the tile overlay shows" 'failed with status 1: * differ*' cmp demo.png tiles.png
expect "a file that cannot be written" 'failed with status 1: cannot write none/*' "$demo" -o none/a.png
