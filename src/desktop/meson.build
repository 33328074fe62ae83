desktop_deps = [core_dep, openal_dep, sndfile_dep]
desktop_dep = declare_dependency(
  link_with: static_library('desktop', 'clip.c', 'sound.c', dependencies: desktop_deps),
  dependencies: desktop_deps,
)
