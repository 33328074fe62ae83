render_sources += files(
  'artwork.c',
  'backdrop.c',
  'banner.c',
  'bitmap.c',
  'cast.c',
  'flashes.c',
  'font.c',
  'paint.c',
  'picture.c',
  'presence.c',
  'scene.c',
  'sprites.c',
  'stage.c',
  'theme.c',
  'view.c',
)

render_sources += gnome.compile_resources('theme-resources', '../../data/themes/resources.xml',
  source_dir: '../../data/themes',
  c_name: 'gb_themes',
)
