# A test for each board in data/boards.
core_tests += [
  'boards/adder',
  'boards/breakout',
  'boards/pinball',
  'boards/repulsor',
]
