/* Trigonometry that gives the same bits everywhere, which the C library does not promise. */
#pragma once

#include "geometry/vec.h"

#define GB_RADIANS_PER_DEGREE (G_PI / 180)

/* The unit vector (cos, sin). Exact at every multiple of 90°. */
GbVec gb_direction (double degrees);
