widgets_sources += files(
  'dialogs.c',
)
