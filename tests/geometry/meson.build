core_tests += ['geometry/shapes', 'geometry/sweep']
