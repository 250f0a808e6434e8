# One Makefile for the whole tree; each folder adds its part from a local.mk.
ACLOCAL_AMFLAGS = -I m4

AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/include -I$(srcdir)/src -I$(srcdir) \
	-Igenerated -isystem generated/glad/include $(CGLM_CFLAGS)
# A fused multiply-add would move vertices, and the executors must agree on them bit for bit.
AM_CFLAGS = -std=c11 -pthread -fvisibility=hidden -ffp-contract=off -fno-math-errno -fopenmp-simd \
	-Wall -Wextra -Wconversion -Wshadow -Wmissing-prototypes $(WERROR)

BUILT_SOURCES =
CLEANFILES =
EXTRA_DIST =
TESTS =
bin_PROGRAMS =
check_LTLIBRARIES =
check_PROGRAMS =
dist_man1_MANS =
noinst_LTLIBRARIES =
noinst_PROGRAMS =

glincludedir = $(includedir)/GL
glinclude_HEADERS = include/GL/nvpr_emu.h

dist_man3_MANS = docs/nvpr_emu.3

include build-aux/local.mk
include shaders/local.mk
include src/local.mk
include examples/local.mk
include conformance/local.mk
include tests/local.mk
include bench/local.mk

clean-local:
	rm -rf generated

EXTRA_DIST += .ci/run .clang-format .clang-tidy CHANGELOG.md LICENSE \
	build-aux/check_includes.py build-aux/install-packages build-aux/leaks.supp build-aux/lint \
	build-aux/sanitize build-aux/try-release docs quickstart

.PHONY: print-lint-flags
print-lint-flags:
	@echo $(DEFS) $(DEFAULT_INCLUDES) $(AM_CPPFLAGS) $(CPPFLAGS) -std=c11
