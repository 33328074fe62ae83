/* What the editor refuses. Only new faults count, so a board that came with some stays editable. */
#pragma once

#include "edit/index.h"

typedef enum {
  GB_RULES_ALL,
  GB_RULES_BUT_PLACEMENT,
} GbRules;

/* Judges a change that has not been applied. Both arguments are left as they were found. */
gboolean gb_rules_check (GbIndex *index, GbChange *change, GbRules rules, GError **error);
