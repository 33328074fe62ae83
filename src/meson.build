# Each folder adds its files to one of these.
core_sources = []
render_sources = []

subdir('geometry')
subdir('model')
subdir('kinds')
subdir('sim')
subdir('formats')
subdir('edit')
subdir('play')
subdir('analysis')
subdir('render')

core_deps = [gio_dep, xml_dep, math_dep]
core_dep = declare_dependency(
  link_with: static_library('core', core_sources,
    include_directories: includes, dependencies: core_deps),
  include_directories: includes,
  dependencies: core_deps,
)

render_deps = [core_dep, cairo_dep, pango_fc_dep, pixbuf_dep]
render_dep = declare_dependency(
  link_with: static_library('render', render_sources, dependencies: render_deps),
  dependencies: render_deps,
)

subdir('cli')
