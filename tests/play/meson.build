core_tests += ['play/game']
