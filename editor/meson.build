editor_sources = files(
  'areas.c',
  'command.c',
  'menus.c',
  'side-pane.c',
  'window-commands.c',
  'window-files.c',
  'window.c',
  'workbench.c',
)

subdir('analysis')
subdir('canvas')
subdir('panels')
subdir('playback')
subdir('selection')

# A library, so that tests can run the real window.
editor_deps = [tools_dep, widgets_dep]
editor_dep = declare_dependency(
  link_with: static_library('editor', editor_sources, dependencies: editor_deps),
  dependencies: editor_deps,
)

executable('gizmoball-editor', 'main.c', dependencies: editor_dep, install: true)
