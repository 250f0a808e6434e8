TESTS += tests/qt/shapes.sh
EXTRA_DIST += tests/qt/compare.py tests/qt/shapes.qml tests/qt/shapes.sh
