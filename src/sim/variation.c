#include "sim/variation.h"

#include "geometry/random.h"
#include "sim/balls.h"
#include "sim/entry.h"

/* The most that a launch strays: along and across itself as shares of its speed, and in L/s. */
#define MOST_ALONG 0.1
#define MOST_ACROSS 0.06
#define MOST_DRIFT 1.0

static GbVec
stray (GbWorld *world, double most_x, double most_y)
{
  double x = 2 * gb_random_next (&world->random_state) - 1;
  double y = 2 * gb_random_next (&world->random_state) - 1;

  return gb_vec_scale (gb_vec (x * most_x, y * most_y), world->straying);
}

GbVec
gb_variation_apply (GbWorld *world, GbVec velocity)
{
  if (world->straying == 0)
    return velocity;
  velocity = gb_vec_add (velocity, gb_vec_turn (stray (world, MOST_ALONG, MOST_ACROSS), velocity));
  return gb_vec_add (velocity, stray (world, MOST_DRIFT, MOST_DRIFT));
}

void
gb_world_vary (GbWorld *world, guint64 variation)
{
  world->frees_stuck_balls = FALSE;
  world->random_state = variation;
  world->straying = (double) (variation % GB_VARIATION_GRADES) / (GB_VARIATION_GRADES - 1);
  for (GbBallId ball = 0; world->straying > 0 && ball < world->balls.len; ball++)
    gb_entry_set_velocity (
      world, ball,
      gb_variation_apply (world, gb_balls_get_true_velocity (world, &world->balls.at[ball])));
}
