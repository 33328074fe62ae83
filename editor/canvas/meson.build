editor_sources += files(
  'area.c',
  'canvas-keys.c',
  'canvas-pointer.c',
  'canvas-popovers.c',
  'canvas.c',
  'fired-wires.c',
  'handle-marks.c',
  'key-caps.c',
  'key-dialog.c',
  'marks.c',
  'tags.c',
  'wire-marks.c',
)
