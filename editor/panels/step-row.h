/* One step of an action list in a few words, with the reason if it does not suit its target. */
#pragma once

#include "edit/slot.h"

#include <gtk/gtk.h>

#define GB_TYPE_STEP_ROW (gb_step_row_get_type ())
G_DECLARE_FINAL_TYPE (GbStepRow, gb_step_row, GB, STEP_ROW, GtkButton)

void gb_step_row_show (GbStepRow *self, const GbIndex *index, const GbActionList *list, guint step,
                       gboolean is_open);

/* As last shown. */
const GbStep *gb_step_row_get_step (GbStepRow *self);
guint gb_step_row_get_index (GbStepRow *self);
