#pragma once

#include "sim/world.h"

/* The gizmos that take clicks and that a wire or a step listens to. Free the array, not the gizmos.
 */
GPtrArray *gb_clickables_find (const GbWorld *world);
