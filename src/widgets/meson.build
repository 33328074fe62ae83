widgets_sources = files(
  'appearance.c',
  'application.c',
  'board-view.c',
  'camera.c',
  'clickables.c',
  'flow-box.c',
  'follow.c',
  'gtk-faults.c',
  'key-hints.c',
  'keyboard.c',
  'mouse.c',
  'naming.c',
  'options.c',
  'play-view.c',
  'score-bar.c',
)

subdir('dialogs')

widgets_deps = [render_dep, desktop_dep, adwaita_dep]
widgets_dep = declare_dependency(
  link_with: static_library('widgets', widgets_sources, dependencies: widgets_deps),
  dependencies: [widgets_deps, resources_deps['widgets']],
)
