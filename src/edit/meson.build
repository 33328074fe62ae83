core_sources += files(
  'commands.c',
  'document.c',
  'history.c',
  'id-set.c',
  'index.c',
  'placement.c',
  'rules.c',
)
