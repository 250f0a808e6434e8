util_sources = \
	src/util/array.c \
	src/util/array.h \
	src/util/assert.h \
	src/util/hash.h \
	src/util/inline.h \
	src/util/limits.h \
	src/util/options.c \
	src/util/options.h \
	src/util/perf_log.c \
	src/util/perf_log.h \
	src/util/status.h
