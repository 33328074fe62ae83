core_tests += ['play/expectations', 'play/game', 'play/motion', 'play/recording', 'play/timeline']
