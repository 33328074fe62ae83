core_sources += files(
  'event-log.c',
  'game.c',
  'hands.c',
  'pace.c',
  'replay.c',
  'snapshots.c',
  'timeline.c',
)
