include tests/unit/local.mk
include tests/gl/local.mk
include tests/loaders/local.mk
include tests/examples/local.mk
include tests/conformance/local.mk
include tests/qt/local.mk
include tests/fuzz/local.mk
include tests/safety/local.mk
