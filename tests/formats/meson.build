core_tests += [
  'formats/corpus',
  'formats/export',
  'formats/faults',
  'formats/files',
  'formats/limits',
  'formats/numbers',
  'formats/round-trip',
  'formats/text',
  'formats/xml',
]
