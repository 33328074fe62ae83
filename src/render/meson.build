render_sources += files(
  'backdrop.c',
  'cast.c',
  'flashes.c',
  'paint.c',
  'picture.c',
  'scene.c',
  'sprites.c',
  'theme.c',
  'view.c',
)
