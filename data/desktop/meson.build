# How the desktop, the shell and man learn of the programs.
i18n = import('i18n')
datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

install_man('gizmoball.1')
install_data('completion.bash', rename: 'gizmoball',
  install_dir: datadir / 'bash-completion' / 'completions')

if not has_apps
  subdir_done()
endif

install_man('gizmoball-editor.1', 'gizmoball-player.1')
foreach program : ['gizmoball-editor', 'gizmoball-player']
  install_symlink(program, pointing_to: 'gizmoball',
    install_dir: datadir / 'bash-completion' / 'completions')
endforeach

foreach name, id : {'editor': app_id, 'player': app_id + '.Player'}
  i18n.merge_file(type: 'desktop', po_dir: po_dir, output: id + '.desktop',
    input: configure_file(input: name + '.desktop.in.in', output: name + '.desktop.in',
      configuration: {'ID': id}),
    install: true, install_dir: datadir / 'applications')
  install_data(name + '.svg', rename: id + '.svg',
    install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps')
  install_data(name + '-symbolic.svg', rename: id + '-symbolic.svg',
    install_dir: datadir / 'icons' / 'hicolor' / 'symbolic' / 'apps')
endforeach

i18n.merge_file(po_dir: po_dir, output: app_id + '.metainfo.xml',
  input: configure_file(input: 'app.metainfo.xml.in.in', output: 'app.metainfo.xml.in',
    configuration: {'ID': app_id}),
  install: true, install_dir: datadir / 'metainfo')

i18n.merge_file(po_dir: po_dir, output: app_id + '.xml',
  input: configure_file(input: 'mime.xml.in.in', output: 'mime.xml.in',
    configuration: {'ID': app_id}),
  install: true, install_dir: datadir / 'mime' / 'packages')

foreach program, step : {
  'gtk4-update-icon-cache': 'gtk_update_icon_cache',
  'update-desktop-database': 'update_desktop_database',
  'update-mime-database': 'update_mime_database',
}
  gnome.post_install(kwargs: {step: find_program(program, required: false).found()})
endforeach
