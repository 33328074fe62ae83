# A test for each board in data/boards.
core_tests += [
  'boards/breakout',
  'boards/repulsor',
]
