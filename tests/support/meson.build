support_includes = include_directories('..')
support_dep = declare_dependency(
  link_with: static_library('support', 'boards.c', 'engine.c', 'machines.c', 'runs.c', 'scenes.c', 'scripts.c',
    include_directories: support_includes, dependencies: render_dep),
  include_directories: support_includes,
  dependencies: render_dep,
)
