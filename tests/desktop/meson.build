test('sound', executable('test-desktop-sound', 'test-sound.c',
    dependencies: [support_dep, desktop_dep]),
  suite: 'desktop', env: test_env, protocol: 'tap')
