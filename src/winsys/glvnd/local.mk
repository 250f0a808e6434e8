# The library as users get it. The build tree's .libs is laid out like the installed libdir.
glvnd = src/winsys/glvnd

lib_LTLIBRARIES = libGLX_nvpr.la
libGLX_nvpr_la_SOURCES = \
	src/winsys/glvnd/attach.c \
	src/winsys/glvnd/attach.h \
	src/winsys/glvnd/egl.c \
	src/winsys/glvnd/egl_vendors.c \
	src/winsys/glvnd/egl_vendors.h \
	src/winsys/glvnd/glx.c \
	src/winsys/glvnd/glx_vendor.c \
	src/winsys/glvnd/glx_vendor.h \
	src/winsys/glvnd/libraries.c \
	src/winsys/glvnd/libraries.h
libGLX_nvpr_la_LIBADD = libdispatch.la libthunks.la libemulation.la \
	$(JSON_C_LIBS) $(X11_LIBS) $(XCB_GLX_LIBS) -lxcb -ldl
# libglvnd holds the thunks' addresses for good, so the library must never be unloaded.
libGLX_nvpr_la_LDFLAGS = -Wl,-z,nodelete -Wl,--version-script=$(srcdir)/$(glvnd)/symbols.map
EXTRA_libGLX_nvpr_la_DEPENDENCIES = $(glvnd)/symbols.map
AM_CPPFLAGS += $(GLVND_CFLAGS) $(EGL_CFLAGS) $(GLX_CFLAGS) $(JSON_C_CFLAGS:-I%=-isystem %) \
	$(X11_CFLAGS) $(XCB_GLX_CFLAGS)

EXTRA_DIST += $(glvnd)/anchor.c $(glvnd)/lay-out.sh $(glvnd)/libnvpr-emu.ld \
	$(glvnd)/nvpr-emu.pc.in $(glvnd)/nvpr-run.in $(glvnd)/symbols.map

link_files = .libs/libnvpr-emu.so .libs/nvpr-emu-anchor.o
egl_shims = .libs/nvpr-emu/libEGL_nvpr1.so .libs/nvpr-emu/libEGL_nvpr2.so \
	.libs/nvpr-emu/libEGL_nvpr3.so

# For programs in this tree, which link the library as users do.
NVPR_EMU_LIBS = -L.libs -Wl,-rpath,$(abs_builddir)/.libs -lnvpr-emu
# An installed program finds it from its own place, whether that is the build tree or bindir.
NVPR_EMU_LIBS_FOR_BINDIR = -L.libs -lnvpr-emu -Wl,-rpath,'$$ORIGIN/.libs' \
	-Wl,-rpath,'$$ORIGIN'/"$$(realpath -m --relative-to="$(bindir)" "$(libdir)")"
nvpr_emu_files = $(link_files) $(egl_shims) nvpr-run nvpr-emu-uninstalled.pc

all-local: $(nvpr_emu_files)
CLEANFILES += nvpr-run nvpr-emu-uninstalled.pc

.libs/libnvpr-emu.so: $(glvnd)/libnvpr-emu.ld .libs/nvpr-emu-anchor.o | libGLX_nvpr.la
	$(AM_V_GEN)cp -f $< $@

.libs/nvpr-emu-anchor.o: $(glvnd)/anchor.c $(glvnd)/attach.h | libGLX_nvpr.la
	$(AM_V_CC)$(CC) -I$(srcdir)/src -O2 -fPIC -c -o $@ $<

.libs/nvpr-emu/libGLX_nvpr.so.0: $(glvnd)/lay-out.sh | libGLX_nvpr.la
	$(AM_V_GEN)$(SHELL) $< $(@D) "$(abs_builddir)/$(@D)"

$(egl_shims): | .libs/nvpr-emu/libGLX_nvpr.so.0
	$(AM_V_CCLD)$(CC) -shared -nostdlib -Wl,--no-as-needed -o $@ .libs/libGLX_nvpr.so.0

# $(call fill_in,TEMPLATE,BINDIR,LIBDIR,INCLUDEDIR). A system's own folders need no run path.
fill_in = case "$3" in /lib* | /usr/lib*) rpath= ;; *) rpath='-Wl,-rpath,$${libdir}' ;; esac; \
	sed -e "s|@[l]ibdir@|$3|; s|@[i]ncludedir@|$4|; s|@version@|$(VERSION)|; s|@rpath@|$$rpath|" \
	-e "s|@libdir_from_bindir@|$$(realpath -m --relative-to="$2" "$3")|" $(srcdir)/$(glvnd)/$1
fill_in_built = $(call fill_in,$1,$(abs_builddir),$(abs_builddir)/.libs,$(abs_srcdir)/include)
fill_in_installed = $(call fill_in,$1,$(bindir),$(libdir),$(includedir))

nvpr-run: $(glvnd)/nvpr-run.in $(glvnd)/local.mk
	$(AM_V_GEN)$(call fill_in_built,nvpr-run.in) >$@.new && chmod +x $@.new && mv $@.new $@

nvpr-emu-uninstalled.pc: $(glvnd)/nvpr-emu.pc.in $(glvnd)/local.mk
	$(AM_V_GEN)$(call fill_in_built,nvpr-emu.pc.in) >$@

layerdir = $(libdir)/nvpr-emu
pkgconfigdir = $(libdir)/pkgconfig

install-exec-hook:
	$(MKDIR_P) "$(DESTDIR)$(bindir)" "$(DESTDIR)$(pkgconfigdir)"
	umask 022 && $(SHELL) $(srcdir)/$(glvnd)/lay-out.sh "$(DESTDIR)$(layerdir)" "$(layerdir)"
	$(INSTALL) $(egl_shims) "$(DESTDIR)$(layerdir)"
	$(INSTALL_DATA) $(link_files) "$(DESTDIR)$(libdir)"
	$(call fill_in_installed,nvpr-run.in) >"$(DESTDIR)$(bindir)/nvpr-run"
	$(call fill_in_installed,nvpr-emu.pc.in) >"$(DESTDIR)$(pkgconfigdir)/nvpr-emu.pc"
	chmod 755 "$(DESTDIR)$(bindir)/nvpr-run"
	chmod 644 "$(DESTDIR)$(pkgconfigdir)/nvpr-emu.pc"

uninstall-local:
	rm -rf "$(DESTDIR)$(layerdir)"
	rm -f "$(DESTDIR)$(bindir)/nvpr-run" "$(DESTDIR)$(pkgconfigdir)/nvpr-emu.pc"
	cd "$(DESTDIR)$(libdir)" && rm -f $(notdir $(link_files))

dist_man1_MANS += docs/nvpr-run.1
