#!/bin/sh
# nvpr-svg, on good files and bad ones.
. "$(dirname "$0")/../loaders/harness.sh"
probe=$builddir/tests/examples/probe
white=FFFFFF black=000000
cp "$srcdir/tests/examples/features.svg" .

expect "each skipped feature is named once, with its line" \
    'features.svg:6: skipping CSS rules*|features.svg:45: skipping path data from its first error on|features.svg:47: skipping <text>|Drew 400 by 400 *' \
    nvpr-svg features.svg

# shows NAME PROBE...
shows() {
    title=$1
    shift
    expect "$title" '' "$probe" nvpr-svg.png "$@"
}
shows "a rounded rectangle, coloured by an entity" 50,12=0080FF 13,13=$white
shows "a turned ellipse" 150,10=FF8000 120,50=$white
shows "use, and the even-odd rule" 220,50=008800 250,50=$white
shows "a group's transform and colour, and opacity" 330,30=BF7FBF 370,70=$white
shows "a linear gradient" 0,150=FE0001 25,150=BE0041 99,150=0100FE
shows "an inherited, turned and reflected gradient" 150,100=FC0003 150,150=0300FC 150,175=82007D
shows "a radial gradient with a focus" 230,150=FC0003 265,150=7E0081 298,102=0000FF
shows "dashes, scaled by pathLength" 310,120=$black 330,120=$white 350,120=$black
shows "square caps and a bevel" 313,143=$black 387,143=$white 387,187=$black
shows "a clip of two shapes, one within it, and a stroke" 25,235=008000 60,235=FFD700 90,215=FF0000 \
    25,205=$white 60,280=$white 90,280=$white
shows "an even-odd clip" 120,250=$black 150,250=$white 105,250=$white
shows "a symbol, clipped to its viewport" 212,250=800000 207,250=$white 212,212=$white
shows "the cascade" 325,250=000080 375,250=008080
shows "packed path data" 50,315=$black 50,385=$black
shows "path data up to its error" 150,350=808000
shows "display none" 200,300,200,100=$white

# same NAME FILE: the file gives the same picture.
same() {
    expect "$1: it is drawn" '*Drew 400 by 400 *' nvpr-svg -o same.png "$2"
    expect "$1: the image is identical" '' cmp nvpr-svg.png same.png
    rm -f same.png
}
gzip <features.svg >features.svgz
same "compressed" features.svgz
sed 's/$/\r/' features.svg | iconv -t UTF-16 >windows.svg
same "UTF-16 with CRLF" windows.svg

# try NAME PATTERN: draws an svg element whose content is standard input.
try() {
    { echo '<svg width="8" height="8">' && cat && echo '</svg>'; } >a.svg
    expect "$1" "$2" nvpr-svg a.svg
}
refused='failed with status 1: a.svg'

try "a malformed file" "$refused:3: error: mismatched tag" <<'END'
<g>
</h>
END
try "cycles" 'a.svg:2: skipping references from an element to itself|Drew *' <<'END'
<g id="a"><use href="#a"/><use href="#b"/></g><use id="b" href="#a"/>
<linearGradient id="c" href="#d"/><linearGradient id="d" href="#c"/>
<clipPath id="e" clip-path="url(#e)"><rect width="4" height="8"/></clipPath>
<rect width="8" height="8" fill="url(#c)"/><rect width="8" height="8" clip-path="url(#e)"/>
END
shows "what is outside the cycles" 2,4=$black 6,4=$white
try "an empty clip" 'Drew *' <<'END'
<clipPath id="a"/><rect width="2" height="8"/>
<rect width="8" height="8" clip-path="url(#a)"/><rect x="6" width="2" height="8"/>
END
shows "it hides all that it clips, and no more" 1,4=$black 4,4=$white 7,4=$black
try "vast numbers" '*Drew *' <<'END'
<circle r="1e38" stroke="red" stroke-width="1e38" stroke-dasharray="1e-30" transform="scale(1e30)"/>
<rect width="nan" height="inf"/><path d="M0 0L1e999 5" transform="scale(0)"/>
END
try "deep nesting" "$refused:257: error: elements are nested too deeply" <<END
$(yes '<g>' | head -n 5000)
END
try "a long chain of references" "$refused:*: error: references are nested too deeply" <<END
$(seq 5000 | awk '{ printf "<use id=\"n%d\" href=\"#n%d\"/>\n", $1, $1 + 1 }')
END
try "a bomb of references" "$refused:*: error: references multiply the drawing too many times" <<END
$(seq 60 | awk '{ use = "<use href=\"#n" $1 + 1 "\"/>"; print "<g id=\"n" $1 "\">" use use "</g>" }')
<g id="n61"/>
END

echo '<html/>' >a.svg
expect "another kind of XML" "$refused:1: error: the outermost element is not <svg>" nvpr-svg a.svg
echo '<svg width="1e6" height="1e6"/>' >a.svg
expect "a vast page" 'failed with status 1: * give a smaller --width' nvpr-svg a.svg
expect "the same, made smaller" 'Drew 50 by 50 *' nvpr-svg --width 50 a.svg
expect "a missing file" 'failed with status 1: nvpr-svg: none.svg: *' nvpr-svg none.svg
expect "no file" 'failed with status 2: usage: *' nvpr-svg
