monkey_deps = [support_dep, dependency('x11', required: false, disabler: true),
  dependency('xtst', required: false, disabler: true)]
monkey_link_args = []
foreach function : ['g_object_new', 'g_subprocess_new', 'gb_dialog_choose_destination',
    'gb_dialog_choose_file', 'gb_dialog_choose_source', 'gb_dialog_choose_to_open']
  monkey_link_args += '-Wl,--wrap=' + function
endforeach

foreach app, app_dep : {'editor': editor_dep, 'player': player_dep}
  program = executable('monkey-' + app, 'test-@0@.c'.format(app),
    'census.c', 'hands.c', 'monkey.c', 'scratch.c', '../gui/driver.c',
    dependencies: [monkey_deps, app_dep], link_args: monkey_link_args)
  test('monkey-' + app, xvfb_run,
    args: ['--auto-servernum', '--server-args=-screen 0 1280x800x24 -noreset', program],
    suite: 'gui', env: gui_env, protocol: 'tap', timeout: 300, is_parallel: false)
endforeach

# The libraries have no frame pointers, so only the slow unwinder can tell their leaks from ours.
add_test_setup('sanitized', timeout_multiplier: 0, env: {
  'ASAN_OPTIONS': 'fast_unwind_on_malloc=0:malloc_context_size=16:handle_abort=1:handle_sigtrap=1',
  'LSAN_OPTIONS': 'suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'G_SLICE': 'always-malloc',
})
