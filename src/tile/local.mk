tile_sources = \
	src/tile/batch.c \
	src/tile/batch.h \
	src/tile/box.h \
	src/tile/cpu/composite.c \
	src/tile/cpu/composite.h \
	src/tile/cpu/lanes.h \
	src/tile/cpu/mask.h \
	src/tile/cpu/parallel_tiler.c \
	src/tile/cpu/parallel_tiler.h \
	src/tile/cpu/quad_writer.h \
	src/tile/cpu/tile_color.h \
	src/tile/cpu/tile_stencil.h \
	src/tile/cpu/tiler.c \
	src/tile/cpu/tiler.h \
	src/tile/dialect.h \
	src/tile/samples.c \
	src/tile/samples.h \
	src/tile/triangulate.c \
	src/tile/triangulate.h

tile_libraries =
if X86_64
tile_libraries += libavx2.la libavx512.la
noinst_LTLIBRARIES += libavx2.la libavx512.la
libavx2_la_SOURCES = src/tile/cpu/composite.c
libavx2_la_CFLAGS = $(AM_CFLAGS) -mavx2 -DCOMPOSITE_BAND=composite_band_avx2
libavx512_la_SOURCES = src/tile/cpu/composite.c
libavx512_la_CFLAGS = $(AM_CFLAGS) -mavx512f -mavx512dq -DCOMPOSITE_BAND=composite_band_avx512
endif
