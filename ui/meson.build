# Each app has a style.css of its own, which libadwaita loads by that name.
resource_folders = {
  'editor': ['analysis', 'canvas', 'editor', 'panels', 'playback'],
  'player': ['player'],
  'widgets': ['widgets'],
}

resources_deps = {}
foreach owner, folders : resource_folders
  compiled = []
  foreach folder : folders
    compiled += gnome.compile_resources(folder + '-resources', folder / 'resources.xml',
      source_dir: [folder, '../data'],
      c_name: 'gb_' + folder,
    )
  endforeach

  # Nothing refers to the resources by name, so the linker would leave them out.
  resources_deps += {owner: declare_dependency(
    link_whole: static_library(owner + '-resources', compiled, dependencies: adwaita_dep))}
endforeach
