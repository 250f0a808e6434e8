draw_sources = \
	src/draw/cover.c \
	src/draw/cover.h \
	src/draw/cover_state.h \
	src/draw/covering.c \
	src/draw/exact_batch.c \
	src/draw/exact_batch.h \
	src/draw/pairing.c \
	src/draw/pairing.h \
	src/draw/path_transform.c \
	src/draw/path_transform.h \
	src/draw/pending.c \
	src/draw/pending.h \
	src/draw/renderer.c \
	src/draw/renderer.h \
	src/draw/shaded_batch.c \
	src/draw/shaded_batch.h \
	src/draw/shading.c \
	src/draw/shading.h \
	src/draw/shape.c \
	src/draw/stencil_tracker.c \
	src/draw/stencil_tracker.h \
	src/draw/stenciling.c \
	src/draw/stenciling.h \
	src/draw/step.h \
	src/draw/texture_log.c \
	src/draw/texture_log.h
