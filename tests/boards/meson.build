core_tests += 'boards/shipped'

foreach name : shipped_boards
  if import('fs').exists('test-@0@.c'.format(name))
    core_tests += 'boards' / name
  endif
endforeach
