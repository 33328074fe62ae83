core_tests += [
  'analysis/checks',
  'analysis/forecast',
  'analysis/replay',
  'analysis/survey',
]
