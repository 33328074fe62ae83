editor_sources = files(
  'window-actions.c',
  'window-files.c',
  'window.c',
)

subdir('analysis')
subdir('canvas')
subdir('panels')
subdir('playback')

# A library, so that tests can run the real window.
editor_deps = [tools_dep, widgets_dep]
editor_dep = declare_dependency(
  link_with: static_library('editor', editor_sources, dependencies: editor_deps),
  dependencies: editor_deps,
)

executable('gizmoball-editor', 'main.c', dependencies: editor_dep, install: true)
