desktop_sources = files(
  'settings.c',
)

subdir('input')
subdir('sound')

desktop_deps = [core_dep, alsa_dep, openal_dep, sndfile_dep, sdl_dep, dependency('dl')]
desktop_dep = declare_dependency(
  link_with: static_library('desktop', desktop_sources, compiled_settings_schema,
    dependencies: desktop_deps),
  dependencies: desktop_deps,
)
