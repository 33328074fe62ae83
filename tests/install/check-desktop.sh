#!/bin/bash
# Installs a build folder under a scratch prefix and validates what the desktop, the shell and man
# are given. Usage: check-desktop.sh BUILD_FOLDER
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
meson install -C "$1" --quiet --destdir "$scratch" >/dev/null
prefix=$(dirname "$(dirname "$(find "$scratch" -path '*/bin/gizmoball')")")
share=$prefix/share
export PATH=$prefix/bin:$PATH LC_ALL=C.UTF-8

fail() {
  echo "$1" >&2
  exit 1
}

check_desktop_files() {
  for file in "$share"/applications/*.desktop; do
    complaints=$(desktop-file-validate "$file" || echo "$file is not valid")
    [ -z "$complaints" ] || fail "$complaints"
    icon=$(sed -n 's/^Icon=//p' "$file")
    xmllint --noout "$share/icons/hicolor/scalable/apps/$icon.svg" \
      "$share/icons/hicolor/symbolic/apps/$icon-symbolic.svg"
  done
}

check_metainfo() {
  appstreamcli validate --no-net "$share"/metainfo/*.xml
}

expect_type() {
  found=$(XDG_DATA_DIRS=$share:/usr/share GIO_USE_VFS=local gio info -a standard::content-type "$1" |
    sed -n 's/.*standard::content-type: //p')
  [ "$found" = "$2" ] || fail "$1 is taken for $found, not $2"
}

# Only the signature by which the desktop knows one.
make_rom() {
  head -c 260 /dev/zero
  printf '\xce\xed\x66\x66\xcc\x0d\x00\x0b\x03\x73\x00\x83\x00\x0c\x00\x0d\x00\x08\x11\x1f\x88\x89\x00\x0e'
  head -c 1000 /dev/zero
}

check_types() {
  update-mime-database "$share/mime" 2>/dev/null
  cd "$scratch"
  echo 'Ball B 1 1 0 0' >text.gb
  gizmoball convert text.gb board.gb
  gizmoball convert text.gb nameless
  gizmoball run board.gb --seconds 1 --record run.gbreplay >/dev/null
  echo '<?xml version="1.0"?><board><minutes/></board>' >other
  make_rom >rom.gb
  for board in board.gb text.gb nameless; do
    expect_type "$board" application/x-gizmoball+xml
  done
  expect_type run.gbreplay application/x-gizmoball-replay
  expect_type other application/xml
  expect_type rom.gb application/x-gameboy-rom
}

# The page, then a call whose help lists what the page must mention.
expect_in_manual() {
  page=$share/man/man1/$1.1
  shift
  for word in "${@:2}" $("$@" --help | grep -o -- ' --[a-z-]*' | grep -v -- --help); do
    sed 's/\\-/-/g' "$page" | grep -- "$word\b" >/dev/null || fail "$page does not mention $word"
  done
}

complete_line() (
  set +eu
  # shellcheck source=/dev/null
  . /usr/share/bash-completion/bash_completion && . "$share/bash-completion/completions/$1"
  COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE=$* && COMP_POINT=${#COMP_LINE}
  _gizmoball "$1" 2>/dev/null
  echo "${COMPREPLY[*]}"
)

expect_completion() {
  [ "$(complete_line "${@:2}")" = "$1" ] || fail "${*:2} does not complete to $1"
}

check_manuals() {
  mandoc -T lint -W warning "$share"/man/man1/*.1
  for command in $(complete_line gizmoball '' | tr ' ' '\n' | grep -v '^-'); do
    expect_in_manual gizmoball gizmoball "$command"
  done
  expect_in_manual gizmoball-editor gizmoball-editor
  expect_in_manual gizmoball-player gizmoball-player
}

check_completion() {
  expect_completion survey gizmoball su
  expect_completion --checks-from gizmoball check --ch
  expect_completion text gizmoball convert --to t
  expect_completion --fullscreen gizmoball-player --f
  expect_completion auto gizmoball-player --theme a
}

check_desktop_files
check_metainfo
check_types
check_completion
check_manuals
