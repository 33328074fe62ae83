# NAME.gb is installed and listed by the player in this order, and tests/boards/test-NAME.c is run
# if there is one.
shipped_boards = [
  'table',
  'funfair',
  'classic',
  'goldberg',
  'pachinko',
  'pool',
  'labyrinth',
  'galton',
  'flower',
  'demo',
  'breakout',
  'repulsor',
  'adder',
]

# The copies are for a player that runs from the build folder.
shipped_board_files = []
foreach name : shipped_boards
  shipped_board_files += import('fs').copyfile(name + '.gb',
    install: true, install_dir: pkgdatadir / 'boards')
endforeach
