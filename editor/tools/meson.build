editor_includes = include_directories('..')

tools_dep = declare_dependency(
  link_with: static_library('tools',
    'pick.c',
    'place-tool.c',
    'route.c',
    'select-tool.c',
    'snap.c',
    'toolbox.c',
    'wire-tool.c',
    include_directories: editor_includes, dependencies: render_dep),
  include_directories: editor_includes,
  dependencies: render_dep,
)
