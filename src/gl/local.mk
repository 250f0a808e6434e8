gl_sources = \
	src/gl/binding_guard.c \
	src/gl/driver.c \
	src/gl/driver.h \
	src/gl/framebuffer_guard.c \
	src/gl/framebuffer_guard.h \
	src/gl/glad_guard.h \
	src/gl/objects.c \
	src/gl/objects.h \
	src/gl/program_cache.c \
	src/gl/program_cache.h \
	src/gl/render_target.c \
	src/gl/render_target.h \
	src/gl/saved_state.h \
	src/gl/state_guard.c \
	src/gl/state_guard.h \
	src/gl/subroutines.c \
	src/gl/subroutines.h
