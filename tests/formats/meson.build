core_tests += [
  'formats/export',
  'formats/faults',
  'formats/files',
  'formats/limits',
  'formats/numbers',
  'formats/round-trip',
  'formats/text',
  'formats/xml',
]
