core_tests += ['model/board', 'model/search', 'model/values']
