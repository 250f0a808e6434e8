glsl_sources = \
	src/glsl/compiler.h \
	src/glsl/declarations.c \
	src/glsl/declarations.h \
	src/glsl/effects.c \
	src/glsl/effects.h \
	src/glsl/expression.c \
	src/glsl/expression.h \
	src/glsl/formula.c \
	src/glsl/formula.h \
	src/glsl/fragment_stage.c \
	src/glsl/fragment_stage.h \
	src/glsl/inputs.c \
	src/glsl/inputs.h \
	src/glsl/operands.c \
	src/glsl/preprocess.c \
	src/glsl/preprocess.h \
	src/glsl/statements.c \
	src/glsl/tokens.c \
	src/glsl/tokens.h \
	src/glsl/types.c \
	src/glsl/types.h \
	src/glsl/values.c \
	src/glsl/values.h
