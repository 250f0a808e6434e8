backend_sources = \
	src/backend/backend.c \
	src/backend/backend.h \
	src/backend/batch_upload.c \
	src/backend/batch_upload.h \
	src/backend/compute.c \
	src/backend/compute.h \
	src/backend/cpu.c \
	src/backend/cpu.h \
	src/backend/quad_renderer.c \
	src/backend/quad_renderer.h \
	src/backend/storage_buffer.c \
	src/backend/storage_buffer.h \
	src/backend/tile_backend.h \
	src/backend/tile_buffers.c \
	src/backend/tile_buffers.h \
	src/backend/vertex_cache.c \
	src/backend/vertex_cache.h
