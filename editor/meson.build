# A library, so that tests can run the real window.
editor_deps = [tools_dep, widgets_dep]
editor_dep = declare_dependency(
  link_with: static_library('editor',
    'canvas.c',
    'key-dialog.c',
    'kind-icon.c',
    'labels.c',
    'marks.c',
    'owned-lists.c',
    'palette.c',
    'property-table.c',
    'reference-menu.c',
    'resource-dialog.c',
    'step-list.c',
    'step-row.c',
    'tags.c',
    'term-menu.c',
    'value-editor.c',
    'value-row.c',
    'watch.c',
    'window-actions.c',
    'window-files.c',
    'window.c',
    'wire-list.c',
    'wire-marks.c',
    'wire-row.c',
    dependencies: editor_deps),
  dependencies: editor_deps,
)

executable('gizmoball-editor', 'main.c', dependencies: editor_dep, install: true)
