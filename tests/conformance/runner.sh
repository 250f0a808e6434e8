#!/bin/sh
# What nvpr-conformance makes of cases that go wrong, and of its command line.
. "$(dirname "$0")/../loaders/harness.sh"
mishaps=$builddir/tests/conformance/mishaps

"$mishaps" --profile compatibility --timeout 5 --tap --junit out.xml --report out.html >out.tap
expect "a failure sets the exit status" 1 echo $?
expect "a crash costs one case" '*not ok 1 - names.crashes/*|# crashed: *' cat out.tap
expect "a hang costs one case" '*not ok 2 - *|# no answer within 5 s|*' cat out.tap
expect "an exit is no pass" '*not ok 3 - *|# exited with status 0|*' cat out.tap
expect "a message has both values" '*1 + 1: expected 3 (0x3), observed 2 (0x2)*' cat out.tap
expect "half a pixel is noticed" '*20 wrong pixels; at (24, 4) *' cat out.tap
expect "the rest of the TAP" \
    '1..9|*|ok 8 - * # SKIP on purpose|ok 9 - *|# 1 passed, 7 failed, 1 skipped' cat out.tap
expect "the JUnit file parses" '9 7' python3 -c '
from xml.etree.ElementTree import parse
suite = parse("out.xml")
print(len(suite.findall("testcase")), len(suite.findall("*/failure")))'
expect "text in the report stays text" '*&#60;script&#62;&#38;*' grep script out.html
expect "the report has three pictures" 3 grep -c 'src=.data:image/png' out.html

expect "patterns and profiles" '*|2 passed, 0 failed, 1 skipped' \
    "$mishaps" --profile core --profile es 'pass*s' skips/es
expect "the list" 'names.hangs * NV_path_rendering 5.X.1.8' "$mishaps" --list hangs
expect "a pattern that matches nothing" "failed with status 2: *no run matches 'pases'*" \
    "$mishaps" passes pases
expect "skipping everything is no success" 'failed with status 2: *' "$mishaps" skips
expect "a bad number" 'failed with status 2: *--samples takes a number*' "$mishaps" --samples 4x
expect "a report that cannot be written" 'failed with status 2: *cannot write none/a.html*' \
    "$mishaps" passes --report none/a.html
expect "--native is never emulated" 'failed with status 2: *no NV_path_rendering of its own' \
    env NVPR_EMU_FORCE=1 "$mishaps" --native passes

nvpr-conformance --list >list || exit
nvpr-conformance --departures >departures || exit
expect "the list of departures is not empty" '' test -s departures
cut -d ' ' -f 1 list >cases
cut -d ' ' -f 1 departures | grep -vxFf cases >unknown
expect "each departure names a case" '' cat unknown
skip_rest_unless test -f "$GL_XML"
expect "the cases use every command and token" '' \
    python3 -B "$srcdir/tests/conformance/unused_names.py" "$GL_XML" "$srcdir/conformance" \
    "$builddir"/conformance/cases/*.o "$builddir"/conformance/support/.libs/*.o
