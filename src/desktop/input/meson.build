desktop_sources += files(
  'bindings.c',
  'button.c',
  'game-input.c',
  'pads.c',
  'stand-ins.c',
)
