editor_sources = files_area_sources + files(
  'areas.c',
  'command-search.c',
  'command.c',
  'edit-queue.c',
  'help.c',
  'menus.c',
  'search-hits.c',
  'side-pane.c',
  'slow-work.c',
  'window-commands.c',
  'window.c',
  'workbench.c',
)

subdir('analysis')
subdir('canvas')
subdir('panels')
subdir('playback')
subdir('selection')

# A library, so that tests can run the real window.
editor_deps = [files_dep, tools_dep, widgets_dep]
editor_dep = declare_dependency(
  link_with: static_library('editor', editor_sources, dependencies: editor_deps),
  dependencies: [editor_deps, resources_deps['editor']],
)

executable('gizmoball-editor', 'main.c', dependencies: editor_dep, install: true)
