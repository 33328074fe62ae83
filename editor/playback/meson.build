editor_sources += files(
  'area.c',
  'watch.c',
)
