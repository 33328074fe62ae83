/* All the gamepads that are plugged in, as one. It emits:
 *
 * - "pressed" and "released" with a GbPadButton; a handler of the first returns TRUE to keep it
 * from later ones
 * - "polled" with the seconds since the last time, for those who follow the stick
 * - "plugged" when a pad comes or goes.
 *
 * The pads are polled only while there is one and somebody listens. */
#pragma once

#include "desktop/input/button.h"
#include "geometry/vec.h"

#include <glib-object.h>

#define GB_TYPE_PADS (gb_pads_get_type ())
G_DECLARE_FINAL_TYPE (GbPads, gb_pads, GB, PADS, GObject)

typedef enum {
  GB_PAD_NEED_NONE,
  GB_PAD_NEED_MENUS, /* polls once a frame or so */
  GB_PAD_NEED_GAME,  /* polls every tick */
  GB_N_PAD_NEEDS,
} GbPadNeed;

/* Lent for the life of the process, to the main thread. */
GbPads *gb_pads_get (void);

/* Each listener keeps its need in a variable that starts as GB_PAD_NEED_NONE, and must set it back
 * in the end. */
void gb_pads_set_need (GbPads *self, GbPadNeed *kept, GbPadNeed need);

gboolean gb_pads_are_present (GbPads *self);
gboolean gb_pads_are_polled (GbPads *self);
gboolean gb_pads_is_held (GbPads *self, GbPadButton button);

/* Each axis is from -1 to 1, and 0 near the middle. */
GbVec gb_pads_get_stick (GbPads *self);
