test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'LC_ALL': 'C.UTF-8',
})

subdir('support')

# Each folder adds 'folder/name' for a file folder/test-name.c.
core_tests = []

subdir('geometry')
subdir('model')
subdir('kinds')
subdir('sim')
subdir('formats')
subdir('edit')
subdir('play')
subdir('analysis')
subdir('render')
subdir('boards')

foreach name : core_tests
  parts = name.split('/')
  program = executable('-'.join(['test'] + parts), parts[0] / 'test-@0@.c'.format(parts[1]),
    dependencies: support_dep)
  test(parts[1], program, suite: ['core', parts[0]], env: test_env, protocol: 'tap', timeout: 300)
endforeach

subdir('bench')
subdir('cli')
subdir('editor')
subdir('files')
subdir('project')
subdir('fuzz')
if has_apps
  subdir('player')
  subdir('desktop')
  subdir('released')
  subdir('gui')
  subdir('monkey')
endif
