core_tests += [
  'formats/corpus',
  'formats/export',
  'formats/faults',
  'formats/files',
  'formats/limits',
  'formats/numbers',
  'formats/references',
  'formats/resources',
  'formats/round-trip',
  'formats/steps',
  'formats/text',
  'formats/xml',
]
