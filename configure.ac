AC_PREREQ([2.69])
AC_INIT([libnvpr-emu], [0.1.0])
AC_CONFIG_AUX_DIR([build-aux/auto])
AC_CONFIG_MACRO_DIRS([m4])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])
AC_REQUIRE_AUX_FILE([tap-driver.sh])

AC_PROG_CC
AM_PROG_AR
LT_INIT([disable-static])
PKG_PROG_PKG_CONFIG
AC_CANONICAL_HOST

AM_CONDITIONAL([X86_64], [test "$host_cpu" = x86_64])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [AC_SUBST([WERROR], [-Werror])])

dnl Everything that is missing is named in one message, at the end. ./quickstart installs the
dnl packages that the NVPR_NEED_ and NVPR_TEST_ lines name.
missing=
AC_DEFUN([NVPR_MISSING], [missing="$missing
  $1 (Debian: $2)"])
AC_DEFUN([NVPR_NEED_MODULE], [PKG_CHECK_MODULES([$1], [$2], [], [NVPR_MISSING([$2], [$3])])])
AC_DEFUN([NVPR_NEED_HEADER], [AC_CHECK_HEADER([$1], [], [NVPR_MISSING([$1], [$2])])])
AC_DEFUN([NVPR_NEED_PROGRAM], [
    AC_ARG_VAR([$1], [the $2 command])
    AC_PATH_PROG([$1], [$2])
    AS_IF([test -z "$$1"], [NVPR_MISSING([$2], [$3])])])

dnl A tarball carries what these would generate.
AM_CONDITIONAL([GENERATES], [test ! -d "$srcdir/pregenerated"])
AC_DEFUN([NVPR_GENERATOR_PROGRAM], [AM_COND_IF([GENERATES], [NVPR_NEED_PROGRAM($@)])])
NVPR_GENERATOR_PROGRAM([PYTHON], [python3], [python3])
NVPR_GENERATOR_PROGRAM([GLAD], [glad], [python3-glad])
AC_ARG_VAR([GL_XML], [the Khronos registry, gl.xml])
: "${GL_XML:=/usr/share/khronos-api/gl.xml}"
AM_COND_IF([GENERATES], [
    test -f "$GL_XML" || NVPR_MISSING([gl.xml, or GL_XML set to its path], [khronos-api])])

NVPR_NEED_HEADER([uthash.h], [uthash-dev])
NVPR_NEED_MODULE([CGLM], [cglm], [libcglm-dev])
NVPR_NEED_MODULE([GLVND], [libglvnd], [libglvnd-core-dev])
NVPR_NEED_MODULE([EGL], [egl], [libegl-dev])
NVPR_NEED_MODULE([GLX], [glx], [libglx-dev])
NVPR_NEED_MODULE([JSON_C], [json-c], [libjson-c-dev])
NVPR_NEED_MODULE([X11], [x11], [libx11-dev])
NVPR_NEED_MODULE([XCB_GLX], [xcb-glx], [libxcb-glx0-dev])
NVPR_NEED_MODULE([GLFW], [glfw3], [libglfw3-dev])
NVPR_NEED_MODULE([PNG], [libpng], [libpng-dev])
NVPR_NEED_MODULE([EXPAT], [expat], [libexpat1-dev])
NVPR_NEED_MODULE([ZLIB], [zlib], [zlib1g-dev])
NVPR_NEED_MODULE([FREETYPE], [freetype2], [libfreetype-dev])
NVPR_NEED_MODULE([FONTCONFIG], [fontconfig], [libfontconfig-dev])
NVPR_NEED_MODULE([CMOCKA], [cmocka], [libcmocka-dev])

AS_IF([test -n "$missing"], [AC_MSG_ERROR([these packages are missing:$missing])])

dnl Tests that need one of these are skipped without it.
AC_DEFUN([NVPR_TEST_MODULE], [PKG_CHECK_EXISTS([$1], [], [NVPR_MISSING([$1], [$2])])])
AC_DEFUN([NVPR_TEST_PROGRAM], [AS_IF([command -v $1 >/dev/null], [], [NVPR_MISSING([$1], [$2])])])
AC_DEFUN([NVPR_TEST_FILE], [AS_IF([test -e $1], [], [NVPR_MISSING([$1], [$2])])])
NVPR_TEST_FILE([/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf], [fonts-dejavu-core])
NVPR_TEST_FILE([/usr/share/i18n/charmaps], [locales])
NVPR_TEST_MODULE([epoxy], [libepoxy-dev])
NVPR_TEST_MODULE([gl], [libgl-dev])
NVPR_TEST_MODULE([glew], [libglew-dev])
NVPR_TEST_MODULE([sdl2], [libsdl2-dev])
NVPR_TEST_PROGRAM([c++], [g++])
NVPR_TEST_PROGRAM([cmake], [cmake])
NVPR_TEST_PROGRAM([python3], [python3])
NVPR_TEST_PROGRAM([xdotool], [xdotool])
NVPR_TEST_PROGRAM([ld.lld], [lld])
NVPR_TEST_PROGRAM([qmlscene], [qmlscene])
NVPR_TEST_PROGRAM([Xvfb], [xvfb])
AS_IF([test -n "$missing"], [AC_MSG_NOTICE([some tests will be skipped without these:$missing])])

dnl Only `make bench` needs this.
PKG_CHECK_MODULES([CAIRO], [cairo], [], [AC_MSG_NOTICE([make bench needs libcairo2-dev])])

dnl The layer looks for EGL vendors where libglvnd does.
AC_ARG_VAR([EGL_VENDOR_FOLDERS], [libglvnd's folders of EGL vendor files, separated by colons])
: "${EGL_VENDOR_FOLDERS:=/etc/glvnd/egl_vendor.d:/usr/share/glvnd/egl_vendor.d}"
AC_DEFINE_UNQUOTED([EGL_VENDOR_FOLDERS], ["$EGL_VENDOR_FOLDERS"], [Where EGL vendors are listed.])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
