bench_dep = declare_dependency(
  link_with: static_library('bench', 'boards.c', 'measure.c', 'program.c',
    dependencies: support_dep),
  dependencies: support_dep,
)

chipmunk_dep = cc.find_library('chipmunk', has_headers: ['chipmunk/chipmunk.h'], required: false)

if chipmunk_dep.found()
  benchmark('physics',
    executable('bench-physics', 'bench-physics.c', 'peer.c', dependencies: [bench_dep, chipmunk_dep]),
    timeout: 900)
endif

bench_env = test_env
bench_env.set('GIZMOBALL', gizmoball_cli.full_path())

foreach name : ['scaling', 'drawing', 'files', 'editing', 'timeline', 'analysis', 'commands']
  benchmark(name,
    executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: [bench_dep, tools_dep]),
    env: bench_env, depends: gizmoball_cli, timeout: 900)
endforeach
