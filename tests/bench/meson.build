chipmunk_dep = cc.find_library('chipmunk', has_headers: ['chipmunk/chipmunk.h'], required: false)

if chipmunk_dep.found()
  benchmark('physics',
    executable('bench-physics', 'bench-physics.c', 'peer.c', 'measure.c',
      dependencies: [support_dep, chipmunk_dep]),
    timeout: 900)
endif

foreach name : ['scaling', 'drawing', 'files', 'editing', 'timeline', 'analysis']
  if not import('fs').exists('bench-@0@.c'.format(name))
    continue
  endif
  benchmark(name,
    executable('bench-' + name, 'bench-@0@.c'.format(name), 'measure.c', dependencies: [support_dep, tools_dep]),
    env: test_env, timeout: 300)
endforeach
