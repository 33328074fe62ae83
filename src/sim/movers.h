/* Tracks the fixed gizmos that move, by their own rule or by an action list's. */
#pragma once

#include "geometry/trig.h"
#include "sim/state.h"

void gb_movers_add (GbWorld *world, guint32 body);

/* For a body whose pose may have changed: it moves there over the next tick, or it is put there at
 * once. Both do nothing to a body that is no mover. */
void gb_movers_rouse (GbWorld *world, guint32 body);
void gb_movers_jump (GbWorld *world, guint32 body);

/* Sends every roused mover on its way for this tick. */
void gb_movers_set_out (GbWorld *world);

/* Ends the mover's motion for this tick where it is at that time. */
void gb_movers_stall (GbWorld *world, GbMover *mover, double time);

/* NULL if the body is no mover. */
static inline GbMover *
gb_movers_find (const GbWorld *world, guint32 index)
{
  const GbBody *body = &world->layout->bodies.at[index];

  return body->number == GB_NO_INDEX || gb_gizmo_is (body->gizmo, GB_TRAIT_TRANSLATABLE)
           ? NULL
           : &world->movers.at[body->number];
}

/* Only for a solid that moves. */
static inline GbMover *
gb_movers_get (const GbWorld *world, const GbSolid *solid)
{
  return &world->movers.at[world->layout->bodies.at[solid->body].number];
}

/* From the coordinates of the mover's solids to the board's. */
static inline GbFrame
gb_mover_get_frame (GbMover *mover, double time)
{
  double degrees = mover->start.degrees + mover->rate.degrees * time;

  if (degrees != mover->axis_degrees) {
    mover->axis_degrees = degrees;
    mover->axis = gb_direction (degrees);
  }
  return (
    GbFrame){ gb_vec_step (gb_vec_add (mover->pivot, mover->start.shift), mover->rate.shift, time),
              mover->axis };
}

static inline double
gb_mover_get_spin (const GbMover *mover)
{
  return mover->rate.degrees * GB_RADIANS_PER_DEGREE;
}

static inline GbBox
gb_mover_get_bounds (const GbMover *mover, GbVec shift)
{
  return (GbBox){ gb_vec_add (mover->bounds.min, shift), gb_vec_add (mover->bounds.max, shift) };
}
