core_sources += files(
  'edge.c',
  'grid.c',
  'shape.c',
  'sweep.c',
  'trig.c',
)
