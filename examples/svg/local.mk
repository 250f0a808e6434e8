# SVG files as scenes (scene.h), for nvpr-svg and the benchmarks. It needs liboffscreen.la too.
noinst_LTLIBRARIES += libsvgscene.la
libsvgscene_la_SOURCES = \
	examples/svg/color.c \
	examples/svg/color.h \
	examples/svg/css.c \
	examples/svg/css.h \
	examples/svg/document.c \
	examples/svg/document.h \
	examples/svg/load.c \
	examples/svg/paint.c \
	examples/svg/paint.h \
	examples/svg/scene.h \
	examples/svg/shapes.c \
	examples/svg/shapes.h \
	examples/svg/steps.c \
	examples/svg/steps.h \
	examples/svg/style.c \
	examples/svg/style.h \
	examples/svg/values.c \
	examples/svg/values.h
libsvgscene_la_LIBADD = $(EXPAT_LIBS) $(ZLIB_LIBS) -lm
AM_CPPFLAGS += $(EXPAT_CFLAGS) $(ZLIB_CFLAGS)

bin_PROGRAMS += nvpr-svg
nvpr_svg_SOURCES = examples/svg/main.c
nvpr_svg_LDADD = libsvgscene.la libviewer.la liboffscreen.la
nvpr_svg_LDFLAGS = $(NVPR_EMU_LIBS_FOR_BINDIR)
EXTRA_nvpr_svg_DEPENDENCIES = $(link_files)

dist_man1_MANS += docs/nvpr-svg.1
