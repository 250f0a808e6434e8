os_sources = \
	src/os/thread_pool.c \
	src/os/thread_pool.h
