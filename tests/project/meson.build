foreach name : ['includes', 'links']
  test(name, find_program('test-@0@.py'.format(name)), args: meson.project_source_root(),
    suite: ['core', 'project'], protocol: 'tap')
endforeach
