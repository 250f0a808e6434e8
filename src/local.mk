# Each directory includes only from those listed above it. build-aux/check_includes.py reads this list.
include src/util/local.mk
include src/os/local.mk
include src/geometry/local.mk
include src/stroke/local.mk
include src/path/local.mk
include src/font/local.mk
include src/glsl/local.mk
include src/tile/local.mk
include src/gl/local.mk
include src/program/local.mk
include src/backend/local.mk
include src/mixed/local.mk
include src/draw/local.mk
include src/context/local.mk
include src/api/local.mk
include src/dispatch/local.mk
include src/winsys/local.mk

# The part that needs no GL context, which the unit tests link directly.
noinst_LTLIBRARIES += libcore.la
libcore_la_SOURCES = $(util_sources) $(os_sources) $(geometry_sources) $(stroke_sources) \
	$(path_sources) $(font_sources) $(glsl_sources) $(tile_sources)
libcore_la_LIBADD = $(tile_libraries) $(FREETYPE_LIBS) $(FONTCONFIG_LIBS) -lm

# All of the emulation except dispatch and the window system.
noinst_LTLIBRARIES += libemulation.la
libemulation_la_SOURCES = $(gl_sources) $(program_sources) $(backend_sources) $(mixed_sources) \
	$(draw_sources) $(context_sources) $(api_sources)
nodist_libemulation_la_SOURCES = generated/shaders.c
libemulation_la_LIBADD = libcore.la libglad.la
