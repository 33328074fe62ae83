ui_resources = gnome.compile_resources('resources', 'resources.xml',
  source_dir: ['.', '../data'],
  c_name: 'gb',
)

foreach area : ['analysis', 'canvas', 'editor', 'panels', 'playback', 'player']
  ui_resources += gnome.compile_resources(area + '-resources', area / 'resources.xml',
    source_dir: [area, '../data'],
    c_name: 'gb_' + area,
  )
endforeach
