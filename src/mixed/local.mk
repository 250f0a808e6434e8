mixed_sources = \
	src/mixed/attachments.c \
	src/mixed/attachments.h \
	src/mixed/clip_mask.c \
	src/mixed/clip_mask.h \
	src/mixed/coverage.c \
	src/mixed/coverage.h \
	src/mixed/framebuffers.c \
	src/mixed/framebuffers.h \
	src/mixed/images.c \
	src/mixed/images.h \
	src/mixed/mixed_samples.h \
	src/mixed/multipass_draw.c \
	src/mixed/multipass_draw.h \
	src/mixed/reduction.c \
	src/mixed/reduction.h \
	src/mixed/resources.c \
	src/mixed/resources.h \
	src/mixed/sample_slices.c \
	src/mixed/sample_slices.h \
	src/mixed/scratch.c \
	src/mixed/scratch.h \
	src/mixed/side_effects.c \
	src/mixed/side_effects.h
