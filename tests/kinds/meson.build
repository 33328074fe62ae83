core_tests += ['kinds/table', 'kinds/bumpers', 'kinds/flipper', 'kinds/absorber']
