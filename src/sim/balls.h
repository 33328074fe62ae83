/* The free flight of balls. */
#pragma once

#include "sim/state.h"

/* Applies gravity and drag to every awake ball, and sends it along its path. Lists in
 * scratch.unsure those that may be near a solid. */
void gb_balls_move (GbWorld *world);

/* Gives the ball a new zone, laid out ahead of it. */
void gb_balls_rezone (GbWorld *world, GbBallId ball, GbVec from);

/* Makes sure that the ball's zone holds the rest of its path, which starts at from. */
static inline void
gb_balls_keep_in_zone (GbWorld *world, GbBallId ball, GbVec from)
{
  const GbBall *self = &world->balls.at[ball];
  if (G_UNLIKELY (!(gb_box_has (self->range, from) & gb_box_has (self->range, self->position))))
    gb_balls_rezone (world, ball, from);
}

/* The same for its whole path, and shrinks a zone that is left over from flying into a crowd. */
void gb_balls_tighten_zone (GbWorld *world, GbBallId ball);

/* At the end of the last tick. */
GbVec gb_balls_get_true_velocity (const GbWorld *world, const GbBall *ball);

/* The reverse, between ticks: works back to the velocity of half a tick ago. */
void gb_balls_set_true_velocity (const GbWorld *world, GbBall *ball, GbVec velocity);

void gb_balls_join_awake (GbWorld *world, GbBallId ball);
void gb_balls_leave_awake (GbWorld *world, GbBallId ball, GbBallStatus status);
