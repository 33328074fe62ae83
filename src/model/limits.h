/* The fixed figures of the product. docs/file-format.md lists the limits for users. */
#pragma once

#include <glib.h>
#include <math.h>

#define GB_TICKS_PER_SECOND 240
#define GB_TICK_SECONDS (1.0 / GB_TICKS_PER_SECOND)

/* To the nearest tick. */
static inline guint64
gb_seconds_to_ticks (double seconds)
{
  return (guint64) round (seconds * GB_TICKS_PER_SECOND);
}

#define GB_MAX_FILE_MIB 64
#define GB_MAX_BOARD_SIDE 1000
/* Far beyond any board, so that a stray gizmo in an imported file keeps its place. */
#define GB_MAX_COORDINATE 100000
#define GB_MAX_GIZMOS 250000
#define GB_MAX_WIRES 500000
#define GB_MAX_CHECKS 1000
#define GB_MAX_BALLS 50000
#define GB_MAX_SPEED 200.0
#define GB_MAX_PATH_VERTICES 1000
#define GB_MAX_TEXT_CHARACTERS 1000
#define GB_LAYERS 8
#define GB_MAX_NESTING 32
#define GB_MAX_STEPS 10000 /* in one action list */
#define GB_MAX_IMAGE_SIDE 8192
#define GB_MAX_SECONDS 3600
#define GB_MAX_VALUE 1e9
