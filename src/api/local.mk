api_sources = \
	src/api/answer.c \
	src/api/answer.h \
	src/api/arguments.c \
	src/api/arguments.h \
	src/api/attributes.c \
	src/api/context.c \
	src/api/context.h \
	src/api/errors.c \
	src/api/errors.h \
	src/api/extensions.c \
	src/api/extensions.h \
	src/api/generation.c \
	src/api/generation.h \
	src/api/get.c \
	src/api/get.h \
	src/api/glyph_queries.c \
	src/api/glyphs.c \
	src/api/interruptions.h \
	src/api/matrices.c \
	src/api/matrices.h \
	src/api/matrix_commands.c \
	src/api/path_commands.c \
	src/api/path_derivation.c \
	src/api/path_geometry.c \
	src/api/path_names.c \
	src/api/path_parameters.c \
	src/api/step_state.c
