core_tests += ['render/artwork', 'render/run', 'render/scene']
