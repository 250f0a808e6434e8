# `make bench` builds and runs these. Each is built from the source of its name, as users build.
drawing_benchmark = bench/drawing
benchmarks = $(drawing_benchmark)
benchmarks += bench/overhead
benchmarks += bench/path_objects
benchmarks += bench/queries
benchmarks += bench/scaling

EXTRA_LTLIBRARIES = libbench.la
libbench_la_SOURCES = \
	bench/clock.h \
	bench/contexts.c \
	bench/contexts.h \
	bench/frames.c \
	bench/frames.h \
	bench/garden.c \
	bench/garden.h
bench_libraries = libbench.la libsvgscene.la liboffscreen.la

bench_drawing_SOURCES = \
	bench/applications.c \
	bench/applications.h \
	bench/cairo_peer.c \
	bench/cairo_peer.h \
	bench/drawing.c \
	bench/workloads.c \
	bench/workloads.h
AM_CPPFLAGS += $(CAIRO_CFLAGS:-I%=-isystem %)
bench_unlinked_SOURCES = bench/overhead.c
bench_unlinked_LDADD = liboffscreen.la

EXTRA_PROGRAMS = $(benchmarks) bench/unlinked
CLEANFILES += $(EXTRA_PROGRAMS) $(EXTRA_LTLIBRARIES)

$(benchmarks): LDADD = $(bench_libraries) $(NVPR_EMU_LIBS)
$(benchmarks): $(bench_libraries) | $(nvpr_emu_files)
$(drawing_benchmark): LDADD += $(CAIRO_LIBS)

.PHONY: bench
bench: all
	$(MAKE) $(AM_MAKEFLAGS) $(EXTRA_PROGRAMS)
	for benchmark in $(EXTRA_PROGRAMS); do NVPR_EMU_FORCE=1 ./$$benchmark || exit; done
