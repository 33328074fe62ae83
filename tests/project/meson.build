test('includes', find_program('test-includes.py'), args: meson.project_source_root(),
  suite: ['core', 'project'], protocol: 'tap')
