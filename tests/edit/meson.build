core_tests += ['edit/groups', 'edit/history', 'edit/resources', 'edit/rules', 'edit/steps']
core_tests += ['edit/arrange', 'edit/id-set', 'edit/mirror', 'edit/paste', 'edit/problems', 'edit/stamps']
