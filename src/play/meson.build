core_sources += files(
  'game.c',
  'pace.c',
  'replay.c',
)
