/* Which gizmos glow because they were just hit or acted on. This is only for show, so it follows
 * a world's events and is no part of its state. */
#pragma once

#include "render/cast.h"

typedef struct GbFlashes GbFlashes;

GbFlashes *gb_flashes_new (void);
void gb_flashes_free (GbFlashes *flashes);
void gb_flashes_note_tick (GbFlashes *flashes, const GbWorld *world);

/* Makes the actors of the cast glow that should, and adds the glowing scenery in the box. */
void gb_flashes_light (GbFlashes *flashes, GArray *cast, const GbWorld *world, GbBox box);
