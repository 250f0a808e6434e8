#!/bin/sh
# What each example draws with no display.
. "$(dirname "$0")/../loaders/harness.sh"
probe=$builddir/tests/examples/probe
night=120F2E cream=FFF1CF coral=F2604F gold=FFC46B

for example in first-to-png gradients space text; do
    expect "$example runs" 'Drew *' "$builddir/examples/$example"
done

expect "first: fills, strokes, and nothing in the corners of a box" '' "$probe" first.png \
    180,200=$coral 460,190=$gold 460,150=FFFFFF 180,80=$night 350,80=$night

expect "gradients: linear, with a hole" '' "$probe" gradients.png \
    150,105=FF9959 100,160=FF664D 150,215=B24C8C 150,160=$night
expect "gradients: radial" '' "$probe" gradients.png 450,160=FFCC66 505,160=FF664D 450,105=FF664D
expect "gradients: conic, on a stroke" '' "$probe" gradients.png \
    750,65=FFCC66 845,160=FF664D 750,255=6633CC 750,160=$night

expect "space: paths on three faces" '' "$probe" space.png 470,310=$coral 285,280=$coral 380,140=$coral
expect "space: the ring passes before the cube, and behind it" '' "$probe" space.png \
    400,402=$gold 370,200,100,4=4B3291

skip_rest_unless test -f /usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf
expect "text: kerning shortens the line" '' "$probe" text.png 826,69=$cream 806,150,90,70=$night
expect "text: letters stand on the crest and in the trough" '' "$probe" text.png \
    260,290=$gold 612,445=$gold 260,330,100,150=$night
