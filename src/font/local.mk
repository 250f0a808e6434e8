AM_CPPFLAGS += $(FREETYPE_CFLAGS) $(FONTCONFIG_CFLAGS)

font_sources = \
	src/font/engine.c \
	src/font/engine.h \
	src/font/font.c \
	src/font/font.h \
	src/font/library.c \
	src/font/library.h \
	src/font/metrics.h \
	src/font/names.c \
	src/font/names.h \
	src/font/typeface.c \
	src/font/typeface.h
