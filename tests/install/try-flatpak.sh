#!/bin/bash
# Builds, bundles, installs and uses the Flatpak, with no access to Flathub: the runtime is a
# stand-in made from Debian 13, which has no OpenGL. It is kept in the given folder, and takes 3 GB.
#
# Needs flatpak 1.16, flatpak-builder 1.4, mmdebstrap, ostree, xdg-desktop-portal and its GTK
# backend, Xvfb, openbox, xdotool and ImageMagick.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(realpath -m "${1:?Usage: try-flatpak.sh FOLDER}")
id=org.gizmoball.Gizmoball
mkdir -p "$work"
cd "$work"
export FLATPAK_USER_DIR=$work/installation

for_running=libgtk-4-1,libadwaita-1-0,libxml2,libsdl2-2.0-0,libopenal1,libsndfile1,librsvg2-common
for_running+=,adwaita-icon-theme,fonts-cantarell,shared-mime-info,libglib2.0-bin
for_building=gcc,libc6-dev,meson,pkgconf,gettext,appstream,libadwaita-1-dev,libxml2-dev
for_building+=,libxml2-utils,libsdl2-dev,libopenal-dev,libsndfile1-dev

make_runtime() {
  rm -rf "root-$1" "$1"
  mmdebstrap --quiet --variant=essential --include="$2" trixie "root-$1"
  mkdir -p "$1/files"
  mv "root-$1/usr" "$1/usr"
  mv "root-$1/etc" "$1/usr/etc"
  rm -f "$1"/usr/etc/{passwd,group,resolv.conf,machine-id}
  printf '[Runtime]\nname=org.gnome.%s\nruntime=org.gnome.Platform/%s/51\nsdk=org.gnome.Sdk/%s/51\n' \
    "$1" "$(flatpak --default-arch)" "$(flatpak --default-arch)" >"$1/metadata"
  flatpak build-export --runtime runtimes "$1" 51 >/dev/null
  rm -rf "root-$1" "$1"
}

install_runtimes() {
  ostree init --repo=runtimes --mode=bare-user-only
  make_runtime Platform "$for_running"
  make_runtime Sdk "$for_running,$for_building"
  flatpak --user remote-add --if-not-exists --no-gpg-verify stand-in "$work/runtimes"
  flatpak --user install --noninteractive stand-in org.gnome.{Platform,Sdk}//51
}

flatpak --user info org.gnome.Sdk//51 &>/dev/null || install_runtimes
flatpak-builder --user --force-clean --repo=repo build "$root/flatpak/$id.json"
flatpak build-bundle repo gizmoball.flatpak "$id"
flatpak --user install --noninteractive --reinstall --bundle gizmoball.flatpak

rm -rf home
mkdir home
export HOME=$work/home XDG_RUNTIME_DIR=/run/user/$UID XDG_CURRENT_DESKTOP=GNOME
export XDG_DATA_DIRS=$FLATPAK_USER_DIR/exports/share:/usr/share GSK_RENDERER=cairo GTK_A11Y=none
unset XDG_DATA_HOME XDG_STATE_HOME XDG_CONFIG_HOME XDG_CACHE_HOME GSETTINGS_BACKEND
mkdir -p "$XDG_RUNTIME_DIR"
xvfb-run -a -s '-screen 0 1280x800x24 -noreset' dbus-run-session -- \
  "$root/tests/install/use-flatpak.sh" "$id"
