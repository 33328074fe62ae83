# docs/importing.md says how to build and run these.
if get_option('fuzzers')
  foreach name : ['pingball', 'replay', 'text', 'xml']
    executable('fuzz-' + name, 'fuzz-@0@.c'.format(name), dependencies: core_dep,
      link_args: '-fsanitize=fuzzer')
  endforeach
endif
