ui_resources = import('gnome').compile_resources('resources', 'resources.xml',
  source_dir: ['.', '../data'],
  c_name: 'gb',
)
