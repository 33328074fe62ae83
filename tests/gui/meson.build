xvfb_run = find_program('xvfb-run', required: false, disabler: true)

gui_env = {
  'G_TEST_SRCDIR': meson.project_source_root() / 'tests',
  'LC_ALL': 'C.UTF-8',
  'GDK_BACKEND': 'x11',
  'GSK_RENDERER': 'cairo',
  'GTK_A11Y': 'none',
  'ALSOFT_DRIVERS': 'null',
  'GSETTINGS_BACKEND': 'memory',
  'GIO_USE_VFS': 'local',
  'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
  'XDG_DATA_HOME': meson.current_build_dir() / 'data',
}

gui_tests = {
  'analysis': editor_dep,
  'canvas': editor_dep,
  'editor': editor_dep,
  'files': editor_dep,
  'first-table': editor_dep,
  'pages': editor_dep,
  'panels': editor_dep,
  'playback': editor_dep,
  'player': player_dep,
  'selection': editor_dep,
}

foreach app, app_dep : gui_tests
  program = executable('test-gui-' + app, 'test-@0@.c'.format(app), 'driver.c',
    dependencies: [support_dep, app_dep])

  # One at a time, since two servers that start together may choose the same display.
  test(app, xvfb_run,
    args: ['--auto-servernum', '--server-args=-screen 0 1280x800x24 -noreset', program],
    suite: 'gui', env: gui_env, protocol: 'tap', timeout: 300, is_parallel: false)
endforeach

display_test = executable('test-gui-display', 'test-display.c', 'driver.c',
  dependencies: [support_dep, editor_dep])
foreach scale, screen : {'1': '1280x800', '2': '2560x1600'}
  test('display-at-scale-' + scale, xvfb_run,
    args: ['--auto-servernum', '--server-args=-screen 0 @0@x24 -noreset'.format(screen), display_test],
    suite: 'gui', env: gui_env + {'GDK_SCALE': scale}, protocol: 'tap', timeout: 300,
    is_parallel: false)
endforeach

# These read their own windows back through AT-SPI, on a bus of their own.
foreach name, app_dep : {'editor-tour': editor_dep, 'player-tour': player_dep}
  program = executable('test-gui-' + name, 'test-@0@.c'.format(name), 'accessible-tree.c', 'audit.c',
    'driver.c', dependencies: [support_dep, app_dep])
  test(name, xvfb_run,
    args: ['--auto-servernum', '--server-args=-screen 0 1280x800x24 -noreset',
      files('on-own-bus.sh'), program],
    suite: 'gui', env: gui_env, protocol: 'tap', timeout: 600, is_parallel: false)
endforeach

foreach app, app_dep : {'editor': editor_dep, 'player': player_dep}
  benchmark(app, xvfb_run,
    args: ['--auto-servernum', '--server-args=-screen 0 1280x800x24 -noreset',
      executable('bench-' + app, 'bench-@0@.c'.format(app), 'blocks.c', 'driver.c',
        dependencies: [bench_dep, app_dep])],
    env: gui_env, timeout: 900)
endforeach
