#!/bin/bash
# Uses the installed Flatpak as a user would. try-flatpak.sh runs it on a display and a session bus
# of its own, with an empty home folder, in which it leaves a screenshot if it fails.
set -euo pipefail

id=$1
board=$HOME/boards/mine.gb
state=$HOME/.var/app/$id
mkdir "$HOME/boards"
exec 3>&2 2>"$HOME/log"

finish() {
  [ $? = 0 ] || import -window root "$HOME/failure.png"
  flatpak kill "$id" || true
}
trap finish EXIT

# What is expected, then a command that must come to succeed.
expect() {
  for _ in $(seq 120); do
    if "${@:2}" >/dev/null; then
      echo "ok: $1"
      return
    fi
    sleep 0.5
  done
  echo "FAILED: $1" >&3
  exit 1
}

has_window() {
  xdotool search --onlyvisible --name "$1"
}

enter_window() {
  expect "a window shows \"$1\"" has_window "$1"
  window=$(has_window "$1" | tail -n 1)
  xdotool windowactivate --sync "$window" sleep 2
}

is_gone() {
  ! flatpak ps | grep -q "$id"
}

quit() {
  flatpak kill "$id"
  expect "the app has gone" is_gone
}

cli() {
  flatpak run --filesystem="$HOME/boards" --command=gizmoball "$id" "$@"
}

has_gizmos() {
  cli info "$board" | grep -x "gizmos: $1"
}

has_file() {
  find "$1" -type f -name "$2" | grep .
}

click_at() {
  xdotool mousemove --window "$window" "$1" "$2" sleep 0.5 click 1 sleep 0.5
}

place_square() {
  click_at 119 228
  click_at "$1" 150
}

try_sandbox() {
  permissions=$(flatpak info --show-permissions "$id")
  expect "no files and no network are asked for" test -z "$(grep 'filesystems\|network' <<<"$permissions")"
}

try_saving() {
  flatpak run "$id" &
  enter_window Untitled
  editor=$window
  place_square 400
  xdotool key ctrl+s
  enter_window '^Save'
  xdotool key ctrl+a type "$board"
  xdotool sleep 1 key Return
  expect "a board is saved through the portal" has_gizmos 1

  enter_window mine.gb
  place_square 450
  xdotool key ctrl+s
  expect "it is saved again in place" has_gizmos 2
  expect "the sandbox cannot see it unasked" test -z "$(flatpak run --command=gizmoball "$id" info "$board")"
}

try_draft() {
  window=$editor
  place_square 500
  expect "unsaved work is drafted" has_file "$state/.local/state/gizmoball/drafts" '*.gb'
  quit
  flatpak run "$id" &
  sleep 5
  xdotool key Return
  enter_window '• mine.gb'
  xdotool key ctrl+s
  expect "the draft comes back and is saved to its file" has_gizmos 3
  quit
}

try_recent() {
  flatpak run "$id" &
  enter_window Untitled
  click_at 82 28
  xdotool key Return
  enter_window mine.gb
  quit
}

try_open_with() {
  type=application/x-gizmoball+xml
  expect "a board is told from a ROM" grep -F "$type" <<<"$(gio info -a standard::content-type "$board")"
  expect "Open With offers the player" grep -F "$id.Player.desktop" <<<"$(gio mime "$type")"
  gio mime "$type" "$id.desktop" >/dev/null
  gio open "$board"
  enter_window mine.gb
  quit
}

try_scores() {
  cat >"$HOME/boards/quick.gb" <<'END'
<board version="1" name="Quick">
  <ball name="Ball" x="5.5" y="1"/>
  <gizmos><sink name="Sink" x="5" y="5"/><game name="Game" x="0" y="0" balls="1"/></gizmos>
  <connections>
    <connect sourceGizmo="Sink" targetGizmo="Game" action="score" value="100"/>
    <connect sourceGizmo="Sink" targetGizmo="Game" action="win" delay="0.1"/>
  </connections>
</board>
END
  gio launch "$FLATPAK_USER_DIR/exports/share/applications/$id.Player.desktop" "$HOME/boards/quick.gb"
  enter_window Quick
  xdotool sleep 4 type ABC
  xdotool key Return
  expect "a score is kept with its replay" has_file "$state/data/gizmoball/scores" '*.gbreplay'
  quit
}

try_edit_this_board() {
  flatpak run --command=gizmoball-player "$id" &
  enter_window '^Gizmoball$'
  xdotool sleep 3 key Return sleep 2 key Right Return
  enter_window '\.gb$'
  quit
}

openbox &
try_sandbox
try_saving
try_draft
try_recent
try_open_with
try_scores
try_edit_this_board
echo "The Flatpak works on the stand-in runtime"
