install_subdir('boards', install_dir: pkgdatadir)

foreach folder : ['schema', 'sounds', 'stamps', 'templates', 'themes']
  if import('fs').exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach
