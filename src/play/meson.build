core_sources += files(
  'counted-world.c',
  'event-log.c',
  'expectations.c',
  'game.c',
  'hands.c',
  'motion.c',
  'pace.c',
  'replay.c',
  'snapshots.c',
  'timeline.c',
  'trace.c',
)
