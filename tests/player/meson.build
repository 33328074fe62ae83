foreach name : ['endurance', 'library', 'scores']
  test(name, executable('test-player-' + name, 'test-@0@.c'.format(name),
      dependencies: [support_dep, player_dep]),
    suite: 'player', env: test_env, protocol: 'tap', timeout: 300)
endforeach

test('language', executable('test-player-language', 'test-language.c', dependencies: player_dep),
  depends: [turkish, catalogs], suite: 'player', env: turkish_env, protocol: 'tap', timeout: 300)

benchmark('start-up', find_program('xvfb-run', required: false, disabler: true),
  args: ['--auto-servernum', '--server-args=-screen 0 1280x800x24 -noreset',
    executable('bench-start-up', 'bench-start-up.c', dependencies: bench_dep),
    executable('first-frame-empty', 'first-frame-empty.c', dependencies: adwaita_dep),
    executable('first-frame-player', 'first-frame-player.c', dependencies: player_dep),
    meson.project_source_root() / 'data/boards/table.gb'],
  env: {'GTK_A11Y': 'none', 'GSETTINGS_BACKEND': 'memory',
    'ALSOFT_DRIVERS': 'null', 'DBUS_SESSION_BUS_ADDRESS': 'disabled:'},
  timeout: 300)
