widgets_sources += files(
  'dialogs.c',
  'progress.c',
  'warnings.c',
)
