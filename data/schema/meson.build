custom_target(
  output: 'gizmoball.xsd',
  command: [gizmoball_cli, 'schema'],
  capture: true,
  install: true,
  install_dir: pkgdatadir / 'schema',
)
