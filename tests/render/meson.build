core_tests += ['render/effects', 'render/run', 'render/scene', 'render/theme']

# LeakSanitizer needs whole stacks to tell the leak of Cairo's that .ci/leaks.supp names from ours.
artwork_env = test_env
artwork_env.set('ASAN_OPTIONS', 'fast_unwind_on_malloc=0')
test('artwork', executable('test-render-artwork', 'test-artwork.c', dependencies: support_dep),
  suite: ['core', 'render'], env: artwork_env, protocol: 'tap', timeout: 300)
