stroke_sources = \
	src/stroke/brush.c \
	src/stroke/brush.h \
	src/stroke/dash.c \
	src/stroke/dash.h \
	src/stroke/miter.h \
	src/stroke/nib.h \
	src/stroke/pattern.c \
	src/stroke/pattern.h \
	src/stroke/rim.c \
	src/stroke/rim.h \
	src/stroke/stroke.c \
	src/stroke/stroke.h \
	src/stroke/trace.c \
	src/stroke/trace.h
