editor_sources += files(
  'area.c',
  'canvas.c',
  'key-dialog.c',
  'marks.c',
  'tags.c',
  'wire-marks.c',
)
