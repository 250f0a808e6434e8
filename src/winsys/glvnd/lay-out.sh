#!/bin/sh
# Writes the folder that nvpr-run puts on the library path: the library and its EGL manifests.
# usage: lay-out.sh FOLDER_TO_WRITE FOLDER_AT_RUN_TIME
set -eu

manifest() {
    printf '{"file_format_version": "1.0.0", "ICD": {"library_path": "%s"}}\n' "$1"
}

mkdir -p "$1"
ln -sf ../libGLX_nvpr.so.0 "$1/libGLX_nvpr.so.0"
slot=0
for library in libGLX_nvpr.so.0 libEGL_nvpr1.so libEGL_nvpr2.so libEGL_nvpr3.so; do
    manifest "$library" >"$1/egl-by-name-$slot.json"
    manifest "$2/$library" >"$1/egl-by-path-$slot.json"
    slot=$((slot + 1))
done
