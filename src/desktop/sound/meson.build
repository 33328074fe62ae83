desktop_sources += files(
  'foley.c',
  'mixer.c',
  'recording.c',
  'sound.c',
)
desktop_sources += sound_resources
