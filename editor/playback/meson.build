editor_sources += files(
  'area.c',
  'playback.c',
  'scrub-bar.c',
  'transport.c',
  'watch.c',
  'wording.c',
)
