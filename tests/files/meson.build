foreach name : ['drafts', 'saving', 'templates']
  test(name,
    executable('test-files-' + name, 'test-@0@.c'.format(name), 'desk.c',
      dependencies: [support_dep, files_dep]),
    suite: ['core', 'files'], env: test_env, protocol: 'tap', timeout: 300)
endforeach
