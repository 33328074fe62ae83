player_sources = files(
  'library/listing.c',
  'library/preview.c',
  'library/scores.c',
  'library/shelf.c',
  'opening.c',
  'screens/backglass.c',
  'screens/board.c',
  'screens/card.c',
  'screens/game-over.c',
  'screens/initials.c',
  'screens/library.c',
  'screens/navigation.c',
  'screens/notice.c',
  'screens/options.c',
  'screens/pause.c',
  'screens/playing.c',
  'screens/rebind.c',
  'screens/screen.c',
  'screens/stack.c',
  'screens/title.c',
  'window-files.c',
  'window.c',
)

configure_file(output: 'shipped-boards.h',
  configuration: {'GB_SHIPPED_BOARDS': '"@0@"'.format(' '.join(shipped_boards))})

# A library, so that tests can run the real window.
player_dep = declare_dependency(
  link_with: static_library('player', player_sources, shipped_board_files,
    dependencies: widgets_dep),
  include_directories: include_directories('.'),
  dependencies: [widgets_dep, resources_deps['player']],
)

executable('gizmoball-player', 'main.c', dependencies: player_dep, install: true)
