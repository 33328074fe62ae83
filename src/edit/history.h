/* The changes that can be undone and redone, without limit. */
#pragma once

#include "model/change.h"

typedef struct GbHistory GbHistory;

GbHistory *gb_history_new (void);
void gb_history_free (GbHistory *history);

/* Keeps the change itself, and forgets whatever could be redone. */
void gb_history_push (GbHistory *history, GbChange *change);

gboolean gb_history_can_undo (const GbHistory *history);
gboolean gb_history_can_redo (const GbHistory *history);

/* Both step, and lend the change that the caller must now apply. */
const GbChange *gb_history_undo (GbHistory *history);
const GbChange *gb_history_redo (GbHistory *history);

/* The serial number of the last change that is done, or 0. */
guint gb_history_get_revision (const GbHistory *history);
