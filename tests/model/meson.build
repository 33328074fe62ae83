core_tests += ['model/board', 'model/values']
