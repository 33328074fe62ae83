editor_sources += files(
  'canvas.c',
  'key-dialog.c',
  'marks.c',
  'tags.c',
  'wire-marks.c',
)
