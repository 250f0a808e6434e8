# Code that is generated at build time, all of it under generated/.

thunk_scripts = build-aux/command_classes.py build-aux/generate_thunks.py build-aux/interception.py \
	build-aux/list_commands.py build-aux/mixed_calls.py build-aux/registry.py
EXTRA_DIST += $(thunk_scripts)

# The extensions that the library itself calls, where the driver has them.
driver_extensions = \
	GL_ARB_buffer_storage \
	GL_ARB_clip_control \
	GL_ARB_compute_shader \
	GL_ARB_direct_state_access \
	GL_ARB_draw_indirect \
	GL_ARB_fragment_program \
	GL_ARB_get_program_binary \
	GL_ARB_gpu_shader5 \
	GL_ARB_gpu_shader_fp64 \
	GL_ARB_multi_draw_indirect \
	GL_ARB_program_interface_query \
	GL_ARB_query_buffer_object \
	GL_ARB_sample_shading \
	GL_ARB_separate_shader_objects \
	GL_ARB_shader_image_load_store \
	GL_ARB_shader_stencil_export \
	GL_ARB_shader_storage_buffer_object \
	GL_ARB_shader_subroutine \
	GL_ARB_shading_language_420pack \
	GL_ARB_texture_storage \
	GL_ARB_transform_feedback2 \
	GL_ARB_vertex_attrib_binding \
	GL_ARB_vertex_program \
	GL_ARB_viewport_array \
	GL_ATI_fragment_shader \
	GL_EXT_blend_func_extended \
	GL_EXT_buffer_storage \
	GL_EXT_clip_cull_distance \
	GL_EXT_depth_bounds_test \
	GL_EXT_direct_state_access \
	GL_EXT_stencil_two_side \
	GL_EXT_window_rectangles \
	GL_KHR_debug \
	GL_NV_framebuffer_mixed_samples \
	GL_NV_path_rendering \
	GL_NV_path_rendering_shared_edge \
	GL_OES_viewport_array

if GENERATES
generated/glad/src/gl.c: $(srcdir)/build-aux/local.mk
	$(AM_V_GEN)$(GLAD) --quiet --reproducible --merge --out-path generated/glad \
		--api gl:compatibility=4.6,gles2=3.2 \
		--extensions "$$(echo $(driver_extensions) | tr ' ' ,)" c --mx

# The script leaves unchanged outputs alone, so that editing a hook does not rebuild every thunk.
generated/thunks.stamp: $(api_sources) $(thunk_scripts)
	$(AM_V_GEN)$(PYTHON) -B $(srcdir)/build-aux/generate_thunks.py $(GL_XML) generated \
		$(addprefix $(srcdir)/,$(api_sources)) && touch $@
generated/thunks.c generated/hooks.h: generated/thunks.stamp ;
else
# Delete pregenerated/ and configure again to build from changed shaders, hooks or scripts.
generated/copy.stamp:
	$(AM_V_GEN)$(MKDIR_P) generated && cp -R $(srcdir)/pregenerated/. generated && \
		chmod -R u+w generated && touch $@
$(BUILT_SOURCES): generated/copy.stamp ;
endif

dist-hook: $(BUILT_SOURCES)
	cp -R generated $(distdir)/pregenerated
	cd $(distdir)/pregenerated && rm -rf locales && find . -depth \( -name '.[a-z]*' -o \
		-type f ! -name '*.[ch]' \) -exec rm -rf {} +

BUILT_SOURCES += generated/glad/src/gl.c generated/thunks.c generated/hooks.h

noinst_LTLIBRARIES += libglad.la
nodist_libglad_la_SOURCES = generated/glad/src/gl.c
libglad_la_SOURCES = src/gl/glad_guard.h
libglad_la_CFLAGS = -fvisibility=hidden -include $(srcdir)/src/gl/glad_guard.h
