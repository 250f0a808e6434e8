# Scripts that build small programs as users would, and report in TAP.
loader_tests = \
	tests/loaders/demo.sh \
	tests/loaders/glx_windows.sh \
	tests/loaders/installed.sh \
	tests/loaders/launcher.sh \
	tests/loaders/linking.sh \
	tests/loaders/vendors.sh

TESTS += $(loader_tests)
TEST_EXTENSIONS = .sh
SH_LOG_DRIVER = AM_TAP_AWK='$(AWK)' $(SHELL) $(srcdir)/build-aux/auto/tap-driver.sh --comments
SH_LOG_COMPILER = env srcdir='$(abs_srcdir)' builddir='$(abs_builddir)' \
	CC='$(CC)' CFLAGS='$(CFLAGS)' LDFLAGS='$(LDFLAGS)' $(SHELL)

EXTRA_DIST += $(loader_tests) \
	tests/loaders/clients/client.c \
	tests/loaders/clients/client.h \
	tests/loaders/clients/context.c \
	tests/loaders/clients/direct.c \
	tests/loaders/clients/draw.h \
	tests/loaders/clients/epoxy.c \
	tests/loaders/clients/glad.c \
	tests/loaders/clients/glew.c \
	tests/loaders/clients/glfw.c \
	tests/loaders/clients/sdl.c \
	tests/loaders/clients/two_vendors.c \
	tests/loaders/consumer/CMakeLists.txt \
	tests/loaders/consumer/build-and-draw \
	tests/loaders/consumer/square.c \
	tests/loaders/early.c \
	tests/loaders/exports.txt \
	tests/loaders/glx_windows.c \
	tests/loaders/harness.sh \
	tests/loaders/host.c \
	tests/loaders/mock_vendor.c \
	tests/loaders/mock_vendor.h
