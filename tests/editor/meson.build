test('tools', executable('test-editor-tools', 'test-tools.c', dependencies: [support_dep, tools_dep]),
  suite: ['core', 'editor'], env: test_env, protocol: 'tap')

test('demo', executable('test-editor-demo', 'test-demo.c', dependencies: support_dep),
  suite: ['core', 'editor'], env: test_env, protocol: 'tap', timeout: 300)

test('shipped', executable('test-editor-shipped', 'test-shipped.c', dependencies: support_dep),
  suite: ['core', 'editor'], env: test_env, protocol: 'tap')
