core_tests += ['edit/history', 'edit/rules']
