core_tests += ['edit/groups', 'edit/history', 'edit/resources', 'edit/rules', 'edit/steps']
