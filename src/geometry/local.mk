geometry_sources = \
	src/geometry/flatten.c \
	src/geometry/flatten.h \
	src/geometry/measure.c \
	src/geometry/measure.h \
	src/geometry/outline.c \
	src/geometry/outline.h \
	src/geometry/point.h \
	src/geometry/polygon.c \
	src/geometry/polygon.h \
	src/geometry/polyline.c \
	src/geometry/polyline.h \
	src/geometry/segment.c \
	src/geometry/segment.h \
	src/geometry/view.c \
	src/geometry/view.h
