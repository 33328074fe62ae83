#!/bin/sh
# Builds and installs the committed source as users get it, from an archive and from a clone. Each
# must do its main job once its source and build folders are gone.
set -eu

root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# The app, then words of the title that it must come to show.
expect_window() {
  "$prefix/bin/$1" "$board" &
  # A search also fails if any window goes away in the middle of it.
  timeout 60 sh -c 'until xdotool search --onlyvisible --name "$0" >/dev/null 2>&1; do sleep 0.2; done' "$2"
  sleep 2
  kill $!
  wait $! 2>/dev/null || true
}

try() {
  prefix="$scratch/$1 prefix"
  meson setup --prefix "$prefix" -Dtests=false "$1/build" "$1" >/dev/null
  meson install -C "$1/build" --quiet >/dev/null
  rm -rf "$1"

  board=$prefix/share/gizmoball/boards/table.gb
  "$prefix/bin/gizmoball" check "$prefix/share/gizmoball/boards" >/dev/null
  "$prefix/bin/gizmoball" render "$board" table.png --theme neon
  LANGUAGE=de LC_ALL=C.UTF-8 "$prefix/bin/gizmoball" --help | grep -q Aufruf
  expect_window gizmoball-editor table.gb
  expect_window gizmoball-player Supernova
  echo "From the $1: it works"
}

if [ "${1-}" != --on-display ]; then
  export GSK_RENDERER=cairo GTK_A11Y=none GSETTINGS_BACKEND=memory ALSOFT_DRIVERS=null \
    DBUS_SESSION_BUS_ADDRESS=disabled: G_DEBUG=fatal-criticals HOME="$scratch"
  xvfb-run -a -s -noreset "$root/tests/install/try-installs.sh" --on-display
  exit
fi

git clone -q "file://$root" clone
meson setup -Dtests=false clone/dist clone >/dev/null
meson dist -C clone/dist --no-tests >/dev/null
mkdir archive
tar -xf clone/dist/meson-dist/*.tar.xz -C archive --strip-components 1
try clone
try archive
