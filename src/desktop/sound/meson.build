desktop_sources += files(
  'clip.c',
  'sound.c',
)
