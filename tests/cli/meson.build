foreach name : ['calls', 'check', 'convert', 'info', 'reference', 'render', 'run', 'survey']
  program = executable('test-cli-' + name, 'test-@0@.c'.format(name), dependencies: support_dep)
  test(name, program, args: gizmoball_cli, suite: ['core', 'cli'], env: test_env, protocol: 'tap')
endforeach

# The machine may have no locale but C, so the test brings its own.
localedef = find_program('localedef', required: false, disabler: true)
turkish = custom_target(output: 'tr_TR.UTF-8', build_by_default: false,
  command: [localedef, '--inputfile=tr_TR', '--charmap=UTF-8', '@OUTPUT@'])
turkish_env = {'LOCPATH': meson.current_build_dir() + ':/usr/lib/locale'}
test('locale', executable('test-cli-locale', 'test-locale.c', dependencies: support_dep),
  args: gizmoball_cli, depends: [turkish, catalogs], suite: ['core', 'cli'], protocol: 'tap',
  env: turkish_env)
