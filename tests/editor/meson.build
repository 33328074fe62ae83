foreach name : ['cursor', 'handles', 'interruptions', 'tools', 'wires']
  test(name,
    executable('test-editor-' + name, 'test-@0@.c'.format(name),
      dependencies: [support_dep, tools_dep]),
    suite: ['core', 'editor'], env: test_env, protocol: 'tap', timeout: 120)
endforeach

if has_apps
  benchmark('canvas',
    executable('bench-canvas', 'bench-canvas.c', dependencies: [bench_dep, editor_dep]),
    env: test_env, timeout: 300)
endif
