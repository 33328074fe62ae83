/* What the editor refuses. Only new faults count, so a board that came with some stays editable. */
#pragma once

#include "edit/index.h"

typedef enum {
  GB_RULES_ALL,
  GB_RULES_AS_ONE, /* the gizmos that it moves or copies stand to each other as they did */
  GB_RULES_BUT_PLACEMENT,
} GbRules;

/* Judges a change that has not been applied, given the board that it would make. */
gboolean gb_rules_check (const GbIndex *index, const GbChange *change, const GbBoard *after,
                         GbRules rules, GError **error);
