#!/bin/sh
# Windows, share groups and displays under GLX.
. "$(dirname "$0")/harness.sh"
start_x_server

build windows 'gl x11 nvpr-emu' "$sources/glx_windows.c"
expect "a swap draws what is pending" holds ./windows swap
expect "paths belong to the share group" holds ./windows share
expect "closing a display releases its context" holds ./windows close
