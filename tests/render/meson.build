core_tests += ['render/scene']
