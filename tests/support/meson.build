support_includes = include_directories('..')
support_link_args = []

if get_option('b_sanitize') == 'thread'
  foreach function : ['g_atomic_ref_count_compare', 'g_atomic_ref_count_dec', 'g_mutex_lock',
      'g_mutex_unlock', 'g_once_init_enter', 'g_once_init_leave', 'g_task_new',
      'g_task_run_in_thread']
    support_link_args += ['-Wl,--wrap=' + function, '-Wl,--undefined=__wrap_' + function]
  endforeach
endif

support_dep = declare_dependency(
  link_with: static_library('support',
    'boards.c',
    'engine.c',
    'machines.c',
    'runs.c',
    'scenes.c',
    'scripts.c',
    'thread-order.c',
    include_directories: support_includes, dependencies: render_dep),
  include_directories: support_includes,
  link_args: support_link_args,
  dependencies: render_dep,
)
