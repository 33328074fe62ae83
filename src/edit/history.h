/* The changes that can be undone and redone, without limit, and where among them a save was made.
 */
#pragma once

#include "model/change.h"

typedef struct GbHistory GbHistory;

GbHistory *gb_history_new (void);
void gb_history_free (GbHistory *history);

/* Copies the change, and forgets whatever could be redone. */
void gb_history_push (GbHistory *history, const GbChange *change);

gboolean gb_history_can_undo (const GbHistory *history);
gboolean gb_history_can_redo (const GbHistory *history);

/* Both step, and lend the change that the caller must now apply. */
const GbChange *gb_history_undo (GbHistory *history);
const GbChange *gb_history_redo (GbHistory *history);

void gb_history_mark_saved (GbHistory *history);
gboolean gb_history_is_saved (const GbHistory *history);
