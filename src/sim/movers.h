/* Runs the tick functions of gizmos, and tracks those whose pose they change. */
#pragma once

#include "geometry/trig.h"
#include "sim/state.h"

void gb_movers_add (GbWorld *world, guint32 body);

/* Has the body's tick function, if any, run from the next tick on. */
void gb_movers_rouse (GbWorld *world, guint32 body);
void gb_movers_tick (GbWorld *world);

/* Ends the mover's motion for this tick where it is at that time. */
void gb_movers_stall (GbWorld *world, GbMover *mover, double time);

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
