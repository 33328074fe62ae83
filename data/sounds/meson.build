# The sounds are made while building and compiled in, so the apps have no file to look for.
if not sndfile_dep.found()
  subdir_done()
endif

synthesize = executable('synthesize', 'main.c', 'music.c', 'noises.c', 'synth.c',
  include_directories: includes,
  dependencies: [gio_dep, math_dep, sndfile_dep],
  override_options: ['optimization=2', 'b_sanitize=none'],
)

sounds = custom_target('sounds',
  output: ['noises.flac', 'music.flac'],
  command: [synthesize, '@OUTPUT@'],
)

sound_resources = gnome.compile_resources('sound-resources', 'resources.xml',
  dependencies: sounds,
  c_name: 'gb_sounds',
)
