core_tests += ['render/artwork', 'render/effects', 'render/run', 'render/scene', 'render/theme']
