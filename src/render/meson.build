render_sources += files(
  'theme.c',
  'view.c',
)
