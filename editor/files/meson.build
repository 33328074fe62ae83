# These need no display, and are tested without one.
files_dep = declare_dependency(
  link_with: static_library('files',
    'autosave.c',
    'backup.c',
    'board-file.c',
    'opening.c',
    'origin.c',
    include_directories: editor_includes, dependencies: render_dep),
  include_directories: editor_includes,
  dependencies: render_dep,
)

files_area_sources = files(
  'area.c',
  'export.c',
  'loading.c',
  'recent.c',
  'recovery.c',
  'saving.c',
  'templates.c',
)
