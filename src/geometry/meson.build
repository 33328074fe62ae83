core_sources += files(
  'edge.c',
  'shape.c',
  'sweep.c',
  'trig.c',
)
