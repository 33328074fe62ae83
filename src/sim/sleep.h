/* Balls that have come to rest sleep, and cost nothing until they are disturbed. Balls that touch
 * each other form an island, which sleeps and wakes as one. */
#pragma once

#include "sim/state.h"

void gb_sleep_check (GbWorld *world);
void gb_sleep_wake (GbWorld *world, GbBallId sleeper);

/* For use while contacts are being found: the island also gets its share of this tick's gravity,
 * which the impulses that it remembers will balance. */
void gb_sleep_wake_and_move (GbWorld *world, GbBallId sleeper);

#define GB_SLEEP_CHECK_TICKS 24

static inline void
gb_sleep_settle (GbWorld *world)
{
  if (world->ticks % GB_SLEEP_CHECK_TICKS == 0 && world->sleeping)
    gb_sleep_check (world);
}

static inline void
gb_sleep_disturb (GbWorld *world, GbBallId ball)
{
  if (world->balls.at[ball].status == GB_BALL_ASLEEP)
    gb_sleep_wake (world, ball);
  world->balls.at[ball].calm_checks = 0;
}
