foreach name : ['calls', 'check', 'convert', 'info', 'reference', 'render', 'run', 'survey']
  program = executable('test-cli-' + name, 'test-@0@.c'.format(name), dependencies: support_dep)
  test(name, program, args: gizmoball_cli, suite: ['core', 'cli'], env: test_env, protocol: 'tap')
endforeach
