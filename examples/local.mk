# What the examples and the tests share. All of it uses GL as any other program would.
if GENERATES
generated/client-glad/src/gl.c:
	$(AM_V_GEN)$(GLAD) --quiet --reproducible --merge --out-path generated/client-glad \
		--api gl:compatibility=4.6,gles2=3.2 c
endif

BUILT_SOURCES += generated/client-glad/src/gl.c

noinst_LTLIBRARIES += libclientglad.la
nodist_libclientglad_la_SOURCES = generated/client-glad/src/gl.c
libclientglad_la_CPPFLAGS = -Igenerated/client-glad/include
libclientglad_la_CFLAGS = -fvisibility=hidden

noinst_LTLIBRARIES += liboffscreen.la
liboffscreen_la_SOURCES = \
	examples/support/gl.h \
	examples/support/headless.c \
	examples/support/headless.h \
	examples/support/program.c \
	examples/support/program.h \
	examples/support/snapshot.c \
	examples/support/snapshot.h \
	examples/support/target.c \
	examples/support/target.h
liboffscreen_la_LIBADD = libclientglad.la $(EGL_LIBS) $(PNG_LIBS) -lm
AM_CPPFLAGS += $(PNG_CFLAGS:-I%=-isystem %)

noinst_LTLIBRARIES += libviewer.la
libviewer_la_SOURCES = examples/support/viewer.c examples/support/viewer.h
libviewer_la_LIBADD = $(GLFW_LIBS)
AM_CPPFLAGS += $(GLFW_CFLAGS)

# Each of these is built from the source of its name, unless it lists its sources.
viewed_examples = examples/borders examples/demo examples/gradients examples/space examples/text
noinst_PROGRAMS += $(viewed_examples)
$(viewed_examples): LDADD = libviewer.la liboffscreen.la $(NVPR_EMU_LIBS)
$(viewed_examples): libviewer.la liboffscreen.la $(link_files)

examples_borders_SOURCES = examples/borders.c examples/regions.c examples/regions.h
examples_demo_SOURCES = \
	examples/artwork.c \
	examples/artwork.h \
	examples/demo.c \
	examples/sketch.c \
	examples/sketch.h

# first.c includes glad as a program of its own would.
noinst_PROGRAMS += examples/first examples/first-to-png
examples_first_CPPFLAGS = -isystem generated/client-glad/include $(GLFW_CFLAGS)
examples_first_LDADD = libclientglad.la $(GLFW_LIBS)
examples_first_to_png_SOURCES = examples/first.c examples/support/glfw_to_png.c
examples_first_to_png_CPPFLAGS = $(examples_first_CPPFLAGS) $(AM_CPPFLAGS)
examples_first_to_png_LDADD = liboffscreen.la
examples_first_LDFLAGS = $(NVPR_EMU_LIBS)
examples_first_to_png_LDFLAGS = $(NVPR_EMU_LIBS)
EXTRA_examples_first_DEPENDENCIES = $(link_files)
EXTRA_examples_first_to_png_DEPENDENCIES = $(link_files)

include examples/svg/local.mk

CLEANFILES += borders.png demo.png first.png gradients.png space.png text.png
