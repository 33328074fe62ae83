core_tests += [
  'sim/solidity',
  'sim/conservation',
  'sim/resting',
  'sim/entry',
  'sim/moving',
  'sim/triggers',
  'sim/causes',
  'sim/stuck',
  'sim/lists',
  'sim/groups',
  'sim/scripts',
  'sim/mishaps',
  'sim/repeatability',
  'sim/any-machine',
]

# Counts the simulation's calls of the allocators that it uses.
test('allocation',
  executable('test-allocation', 'test-allocation.c', dependencies: support_dep,
    link_args: ['-Wl,--wrap=g_realloc_n,--wrap=g_malloc,--wrap=g_malloc0,--wrap=g_memdup2']),
  suite: ['core', 'sim'], protocol: 'tap', timeout: 300)
