# A library, so that tests can run the real window.
player_dep = declare_dependency(
  link_with: static_library('player', 'shelf.c', 'window.c', dependencies: widgets_dep),
  include_directories: include_directories('.'),
  dependencies: widgets_dep,
)

executable('gizmoball-player', 'main.c', dependencies: player_dep, install: true)
