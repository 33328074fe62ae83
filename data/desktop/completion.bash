# Bash completion for gizmoball, gizmoball-editor and gizmoball-player. The commands and options
# come from the programs' own help, so the lists cannot go stale.

_gizmoball_offer() {
  mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$1" -- "$cur")
}

_gizmoball() {
  local cur prev words cword split call=("$1")
  _init_completion -s || return

  if [[ ${1##*/} == gizmoball ]]; then
    if ((cword == 1)); then
      _gizmoball_offer "--help --version $("$1" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p')"
      return
    fi
    call+=("${words[1]}")
  fi

  case $prev in
  --to) _gizmoball_offer 'gb 6170 text' ;;
  --theme)
    _filedir theme
    _gizmoball_offer 'light dark neon contrast'
    [[ ${1##*/} == gizmoball ]] || _gizmoball_offer auto
    ;;
  --at | --every | --key | --pointer | --runs | --seconds | --seed | --set | --size | --threads) ;;
  *)
    if [[ $cur == -* ]]; then
      _gizmoball_offer "$("${call[@]}" --help 2>/dev/null | grep -o -- ' --[a-z][a-z-]*')"
    else
      _filedir
    fi
    ;;
  esac
}

complete -F _gizmoball gizmoball gizmoball-editor gizmoball-player
