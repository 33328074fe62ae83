/* Which gizmos flash because they were just hit or acted on. This is only for show, so it follows
 * a world's events and is no part of its state. */
#pragma once

#include "render/cast.h"

typedef struct GbFlashes GbFlashes;

GbFlashes *gb_flashes_new (void);
void gb_flashes_free (GbFlashes *flashes);
void gb_flashes_clear (GbFlashes *flashes);
void gb_flashes_note_tick (GbFlashes *flashes, const GbWorld *world, gboolean shows_hits);

/* Makes the actors of the cast flash that should, and adds the flashing scenery in the box. */
void gb_flashes_light (GbFlashes *flashes, GArray *cast, const GbWorld *world, GbBox box);
