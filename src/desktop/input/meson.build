desktop_sources += files(
  'bindings.c',
  'button.c',
  'game-input.c',
  'pads.c',
  'sdl.c',
  'stand-ins.c',
)
