#!/bin/sh
# What the loader tests share: a scratch folder, a private X server, a compiler and TAP output.
# `make check` sets $srcdir, $builddir, $CC, $CFLAGS and $LDFLAGS.
set -u
: "${srcdir:?}" "${builddir:?}"
sources=$srcdir/tests/loaders
scratch=$(mktemp -d)
cases=0
x_server=
PATH=$builddir:$PATH

# The tests are about Mesa's software driver, whatever the machine has and the user has asked for.
unset DISPLAY WAYLAND_DISPLAY NVPR_EMU_FORCE NVPR_EMU_DEBUG __GLX_VENDOR_LIBRARY_NAME
export LIBGL_ALWAYS_SOFTWARE=1 PKG_CONFIG_PATH="$builddir${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}"

finish() {
    [ -z "$x_server" ] || kill "$x_server"
    rm -rf "$scratch"
    [ $cases != 0 ] || echo "Bail out! The script ran no test cases."
    echo "1..$cases"
}
trap finish EXIT
trap 'exit 1' HUP INT TERM
cd "$scratch" || exit

# manifest LIBRARY: the JSON through which libglvnd finds an EGL vendor.
manifest() {
    echo "{\"file_format_version\": \"1.0.0\", \"ICD\": {\"library_path\": \"$1\"}}"
}
mkdir vendors
manifest libEGL_mesa.so.0 >vendors/50_mesa.json
unset __EGL_VENDOR_LIBRARY_FILENAMES
export __EGL_VENDOR_LIBRARY_DIRS="$scratch/vendors"

# skip_rest_unless COMMAND...: ends the script unless the command succeeds.
skip_rest_unless() {
    "$@" >/dev/null && return
    skip "the rest" "'$*' fails"
    exit 0
}

start_x_server() {
    skip_rest_unless command -v Xvfb
    mkfifo display
    Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 320x240x24 -screen 1 320x240x24 3>display &
    x_server=$!
    read -r number <display || exit
    export DISPLAY=":$number"
    # Closing a display unloads the driver, whose leaks can then not be told from ours.
    export ASAN_OPTIONS="${ASAN_OPTIONS-}:detect_leaks=0"
}

# build OUTPUT 'PKG-CONFIG MODULES' ARGUMENT...: compiles and links as a user would on Debian.
build() {
    output=$1 modules=$2
    shift 2
    for module in $modules; do
        # Third-party modules are optional, but a missing nvpr-emu.pc is a failure.
        [ "$module" = nvpr-emu ] || skip_rest_unless pkg-config --exists "$module"
    done
    module_flags=$(pkg-config --cflags --libs "$modules") || exit
    # shellcheck disable=SC2086 # one word for each flag
    $CC $CFLAGS $LDFLAGS -D_GNU_SOURCE -I"$srcdir" -I"$builddir/generated" -Wl,--as-needed \
        -o "$output" "$@" $module_flags || exit
}

# build_client OUTPUT LOADER 'PKG-CONFIG MODULES' ARGUMENT...: one of the programs in clients/.
build_client() {
    output=$1 loader=$2 modules=$3
    shift 3
    case $loader in
    glfw | sdl) ;; # these load libglvnd themselves
    *)
        modules="egl gl x11 $modules"
        set -- "$sources/clients/context.c" "$srcdir/examples/support/headless.c" "$@"
        ;;
    esac
    build "$output" "$modules" "$sources/clients/$loader.c" "$sources/clients/client.c" "$@"
}

# expect NAME PATTERN COMMAND...: the command succeeds, and all that it prints fits the pattern.
# A PATTERN that starts with "failed with status N: " expects exit status N instead.
expect() {
    name=$1 pattern=$2
    shift 2
    cases=$((cases + 1))
    expected_status=$(printf '%s\n' "$pattern" | sed -n 's/^failed with status \([0-9]*\): .*/\1/p')
    printed=$(timeout 600 "$@" 2>&1)
    exit_status=$?
    [ $exit_status = 0 ] || printed="failed with status $exit_status: $printed"
    printed=$(echo "$printed" | paste -sd '|' -)
    # shellcheck disable=SC2254 # it is meant as a pattern
    case $exit_status:$printed in
    "${expected_status:-0}":$pattern) echo "ok $cases - $name" ;;
    *) printf 'not ok %s - %s\n# expected: %s\n# printed:  %s\n' $cases "$name" "$pattern" "$printed" ;;
    esac
}

# expect_tests_pass NAME COMMAND...: a cmocka program succeeds, and does not skip all of its tests.
expect_tests_pass() {
    name=$1
    shift
    expect "$name" '*PASSED  ] [1-9]*' "$@"
}

# gl_programs NAME...: those programs of tests/gl, or in a thorough run all of them.
gl_programs() {
    if [ "${THOROUGH-}" ]; then
        sed -n 's|^gl_tests += tests/gl/||p' "$srcdir/tests/gl/local.mk"
    else
        echo "$@"
    fi
}

# skip NAME REASON
skip() {
    cases=$((cases + 1))
    echo "ok $cases - $1 # SKIP $2"
}
