#!/bin/sh
# Qt Quick Shapes takes up the extension, and draws what it would draw with triangles.
. "$(dirname "$0")/../loaders/harness.sh"
PATH=/usr/lib/qt5/bin:$PATH
skip_rest_unless command -v qmlscene
# ThreadSanitizer cannot be loaded into a program that was built without it.
skip_rest_unless test "${CFLAGS#*sanitize=thread}" = "$CFLAGS"
start_x_server
export QT_QPA_PLATFORM=xcb XDG_CACHE_HOME="$scratch/cache" XDG_RUNTIME_DIR="$scratch" \
    QT_LOGGING_RULES=qt.opengl.diskcache=true
scene=$srcdir/tests/qt/shapes.qml

expect "the reference is drawn with triangles" '*qml: triangles*' env QT_NO_NVPR=1 qmlscene "$scene"
mv shapes.ppm reference.ppm

# draw_with_paths WHEN PATTERN: the pattern is what Qt says of its cache of program binaries.
draw_with_paths() {
    expect "Qt draws paths $1" "*$2*qml: paths*" nvpr-run qmlscene "$scene"
    expect "and they look the same" same python3 "$srcdir/tests/qt/compare.py" shapes.ppm reference.ppm
    rm -f shapes.ppm
}
draw_with_paths "with binaries stored before the port" 'Program binary failed to load'
draw_with_paths "with its own stored binaries" 'Program binary set for program'
