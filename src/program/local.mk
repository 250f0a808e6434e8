program_sources = \
	src/program/assembly.c \
	src/program/assembly.h \
	src/program/cover_program.c \
	src/program/cover_program.h \
	src/program/generator.h \
	src/program/predefined_macros.c \
	src/program/predefined_macros.h \
	src/program/registry.c \
	src/program/registry.h \
	src/program/shader_model.c \
	src/program/shader_model.h \
	src/program/uniform_cache.c \
	src/program/uniform_cache.h \
	src/program/uniform_mirror.c \
	src/program/uniform_mirror.h
