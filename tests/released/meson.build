test('released',
  executable('test-released', 'test-released.c', dependencies: [support_dep, files_dep, player_dep]),
  suite: 'released', env: test_env, protocol: 'tap')
