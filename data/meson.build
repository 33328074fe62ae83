install_subdir('boards', install_dir: pkgdatadir)
