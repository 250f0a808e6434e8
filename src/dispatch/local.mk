noinst_LTLIBRARIES += libthunks.la
libthunks_la_SOURCES = src/dispatch/thunks.h
nodist_libthunks_la_SOURCES = generated/thunks.c

# The part that knows no window system.
noinst_LTLIBRARIES += libdispatch.la
libdispatch_la_SOURCES = \
	src/dispatch/contexts.c \
	src/dispatch/contexts.h \
	src/dispatch/fallback_log.c \
	src/dispatch/fallback_log.h \
	src/dispatch/public_calls.c \
	src/dispatch/trampoline.c \
	src/dispatch/trampoline.h \
	src/dispatch/vendor.c \
	src/dispatch/vendor.h
