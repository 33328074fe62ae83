/* A rigid placement: turn to the axis, then move to the origin. */
#pragma once

#include "geometry/vec.h"

typedef struct {
  GbVec origin;
  GbVec axis;
} GbFrame;

#define GB_FRAME_IDENTITY ((GbFrame){ { 0, 0 }, { 1, 0 } })

static inline GbVec
gb_frame_apply (GbFrame frame, GbVec local)
{
  return gb_vec_add (frame.origin, gb_vec_turn (local, frame.axis));
}

static inline GbVec
gb_frame_undo (GbFrame frame, GbVec point)
{
  return gb_vec_turn_back (gb_vec_sub (point, frame.origin), frame.axis);
}

/* The frame that turns about the pivot and then shifts. */
static inline GbFrame
gb_frame_about (GbVec pivot, GbVec axis, GbVec shift)
{
  return (GbFrame){ gb_vec_add (shift, gb_vec_sub (pivot, gb_vec_turn (pivot, axis))), axis };
}

/* The frame that applies inner and then outer. */
static inline GbFrame
gb_frame_nest (GbFrame outer, GbFrame inner)
{
  return (GbFrame){ gb_frame_apply (outer, inner.origin), gb_vec_turn (inner.axis, outer.axis) };
}
