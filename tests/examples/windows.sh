#!/bin/sh
# The viewer in a window: its frame counter follows what the user does.
. "$(dirname "$0")/../loaders/harness.sh"
skip_rest_unless command -v xdotool
start_x_server

echo '<svg viewBox="0 0 2 1"><circle r="1"/></svg>' >a.svg
timeout 120 nvpr-svg --width 200 a.svg &
viewer=$!

expect "the first frame" '[0-9]*' xdotool search --sync --name '^a.svg: frame [0-9]+, [0-9.]+ ms'
window=$printed

# redraws NAME XDOTOOL-COMMAND...
redraws() {
    title=$1
    shift
    shown=$(xdotool getwindowname "$window" | sed 's/.*frame \([0-9]*\),.*/\1/')
    xdotool "$@"
    expect "$title" "$window" xdotool search --sync --name \
        "frame ($(seq -s '|' $((shown + 1)) $((shown + 9)))),"
}
redraws "zooming draws a frame" mousemove --window "$window" 50 50 click 4
redraws "panning draws a frame" mousedown 1 mousemove --window "$window" 80 60 mouseup 1

xdotool windowfocus --sync "$window" key Escape
wait $viewer
expect "Escape ends it" 0 echo $?
