# The programs have these built in. The copies are for users to start their own from.
install_data('contrast.theme', 'dark.theme', 'light.theme', 'neon.theme',
  install_dir: pkgdatadir / 'themes')
