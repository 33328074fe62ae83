editor_sources += files(
  'watch.c',
)
