/* How strongly each gizmo shows in a design. What is out of sight or out of play when a run begins,
 * by its own settings or by its groups', shows faintly. */
#pragma once

#include "model/change.h"

typedef struct GbPresence GbPresence;

/* Borrows the board's groups, so it must be told of every change. */
GbPresence *gb_presence_new (const GbBoard *board);
void gb_presence_free (GbPresence *presence);

/* Returns whether gizmos that the change leaves alone may now show differently. */
gboolean gb_presence_apply (GbPresence *presence, const GbChange *change);

/* Shows the board as at the start of another level than the first. Returns whether that is news. */
gboolean gb_presence_set_level (GbPresence *presence, int level);

/* 0 only for what the editor hides, so that all else can be found. */
double gb_presence_get_opacity (const GbPresence *presence, const GbGizmo *gizmo);
