path_sources = \
	src/path/path.h
