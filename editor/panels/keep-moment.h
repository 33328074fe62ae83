/* Takes the balls of a run back into the design that it was started from. */
#pragma once

#include "edit/document.h"
#include "sim/world.h"

typedef struct {
  guint kept;  /* in play or held, with the next */
  guint added; /* had been spawned */
  guint disabled;
} GbMomentReport;

/* As one step of history. A ball in play gets its position, velocity and layer, and a held one
 * rests where it is held. A spawned ball becomes one of the board's own. A ball that has been
 * removed is disabled, and so keeps its wires. */
gboolean gb_document_keep_moment (GbDocument *self, const GbWorld *world, GbMomentReport *report,
                                  GError **error);
