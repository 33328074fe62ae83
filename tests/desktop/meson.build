test('sound', executable('test-desktop-sound', 'test-sound.c',
    dependencies: [support_dep, desktop_dep]),
  suite: 'desktop', env: test_env, protocol: 'tap')

foreach name : ['input', 'settings']
  test(name, executable('test-desktop-' + name, 'test-@0@.c'.format(name),
      dependencies: [support_dep, desktop_dep]),
    suite: 'desktop', env: test_env, protocol: 'tap', timeout: 120)
endforeach
