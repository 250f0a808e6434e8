# What the library compiles at run time. A .glsl file here is a piece that it pastes in itself.
embedded_shaders = \
	shaders/compute/clear.comp \
	shaders/compute/composite.comp \
	shaders/compute/cull.comp \
	shaders/compute/scan.comp \
	shaders/compute/walk.comp \
	shaders/draw/cover.vert \
	shaders/draw/masked_quad.frag \
	shaders/draw/masked_quad.vert \
	shaders/draw/mesh.frag \
	shaders/draw/mesh.vert \
	shaders/draw/stencil.frag \
	shaders/draw/tile_quad.frag \
	shaders/draw/tile_quad.vert \
	shaders/mixed/blank.frag \
	shaders/mixed/reduce.frag \
	shaders/mixed/solid.frag \
	shaders/mixed/viewport.vert

included_shaders = \
	shaders/compute/bins.glsl \
	shaders/compute/edges.glsl \
	shaders/compute/mask.glsl \
	shaders/compute/memory.glsl \
	shaders/compute/output.glsl \
	shaders/dialect.glsl \
	shaders/draw/tile_buffers.glsl \
	shaders/shared/accumulate.glsl \
	shaders/shared/blend.glsl \
	shaders/shared/cull.glsl \
	shaders/shared/polygon.glsl \
	shaders/shared/quad.glsl \
	shaders/shared/records.glsl \
	shaders/shared/scan.glsl \
	shaders/shared/snap.glsl \
	shaders/shared/stencil.glsl \
	shaders/shared/walk.glsl

embed_shaders = $(PYTHON) -B $(srcdir)/build-aux/embed_shaders.py
EXTRA_DIST += $(embedded_shaders) $(included_shaders) build-aux/embed_shaders.py

if GENERATES
generated/shaders.c: $(embedded_shaders) $(included_shaders) build-aux/embed_shaders.py
	$(AM_V_GEN)$(MKDIR_P) generated && \
		$(embed_shaders) embed generated/shaders $(addprefix $(srcdir)/,$(embedded_shaders))
endif
BUILT_SOURCES += generated/shaders.c

.PHONY: check-shaders
check-shaders:
	$(embed_shaders) check glslangValidator $(addprefix $(srcdir)/,$(embedded_shaders))
