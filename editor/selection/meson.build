editor_sources += files(
  'area.c',
  'clipboard.c',
  'stamp-dialog.c',
)
