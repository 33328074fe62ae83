#!/bin/sh
# Builds with warnings as errors and runs the tests on the newest GTK, libadwaita and libxml2 that
# conda-forge has. It needs micromamba, and keeps the libraries and the build in the given folder.
set -eu

root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(realpath -m "${1:?Usage: try-newest.sh FOLDER}")
libraries=$work/libraries

[ -d "$libraries" ] || micromamba create -y -q -p "$libraries" -c conda-forge gtk4 libadwaita glib \
  libxml2-devel openal-soft libsndfile sdl2 zlib expat adwaita-icon-theme pkg-config meson ninja

export PATH="$libraries/bin:$PATH"
export PKG_CONFIG_PATH="$libraries/lib/pkgconfig:$libraries/share/pkgconfig"

# The file chooser aborts without GTK's own schemas.
glib-compile-schemas "$libraries/share/glib-2.0/schemas"
export XDG_DATA_DIRS="$libraries/share:/usr/share"

for library in gtk4 libadwaita-1 glib-2.0 libxml-2.0; do
  echo "$library $(pkg-config --modversion $library)"
done
[ -d "$work/build" ] ||
  CC=gcc LDFLAGS=-Wl,-rpath,$libraries/lib meson setup -Dwerror=true -Dapps=enabled "$work/build" "$root"
meson compile -C "$work/build"
meson test -C "$work/build" --print-errorlogs
