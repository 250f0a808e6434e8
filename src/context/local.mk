context_sources = \
	src/context/command_class.h \
	src/context/context.c \
	src/context/context.h \
	src/context/errors.c \
	src/context/errors.h \
	src/context/flush.c \
	src/context/flush.h \
	src/context/list_table.c \
	src/context/list_table.h \
	src/context/share_group.c \
	src/context/share_group.h \
	src/context/statistics.c \
	src/context/statistics.h
