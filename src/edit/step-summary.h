#pragma once

#include "edit/index.h"

/* The values of a step in a few words, such as "Door · Y · to 4 · 1 s". */
char *gb_step_summarize (const GbIndex *index, GbId list, guint step);
