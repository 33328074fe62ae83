editor_sources += files(
  'area.c',
)
