#include "sim/agents.h"
#include "sim/entry.h"
#include "sim/movers.h"
#include "sim/supply.h"

#define ZONE_SIZE_IN_RADII 8
#define USUAL_RADIUS 0.25

/* Everything that a snapshot copies. */
/* clang-format off */
#define FOR_EACH_STATE_ARRAY(world, DO)                                                            \
  DO ((world)->balls), DO ((world)->ball_lives), DO ((world)->awake), DO ((world)->free_balls),    \
  DO ((world)->removed_balls), DO ((world)->blocked), DO ((world)->touches),                       \
  DO ((world)->zones.members), DO ((world)->zones.pairs), DO ((world)->zones.links),               \
  DO ((world)->zones.buckets), DO ((world)->agents), DO ((world)->states), DO ((world)->ticking),  \
  DO ((world)->movers), DO ((world)->roused_movers), DO ((world)->lists), DO ((world)->steps),     \
  DO ((world)->roused_lists), DO ((world)->held_keys), DO ((world)->notes), DO ((world)->delayed), \
  DO ((world)->events), DO ((world)->hits), DO ((world)->cues), DO ((world)->lingerings)
/* clang-format on */

#define FREE(array) g_free ((array).at)
#define SIZE(array) ((array).len * sizeof *(array).at)
#define FILL_WITH_ZEROS(array, length)                                                             \
  ((array).len = (array).capacity = (length), (array).at = g_malloc0_n (length, sizeof *(array).at))

static double
get_mean_radius (const GbLayout *layout)
{
  double sum = 0;

  GB_ARRAY_FOR_EACH (body, layout->bodies)
    if (gb_gizmo_is (layout->bodies.at[body].gizmo, GB_TRAIT_TRANSLATABLE))
      sum += ((const GbTranslatable *) layout->bodies.at[body].gizmo)->radius;
  return layout->n_balls > 0 ? sum / layout->n_balls : USUAL_RADIUS;
}

void
gb_world_set_gravity (GbWorld *world, GbVec gravity)
{
  world->gravity = gravity;
  world->rest_speed = MAX (GB_REST_TICKS * GB_TICK_SECONDS * gb_vec_length (gravity), GB_NO_SPEED);
  world->least_rest_speed = world->dragless ? GB_NO_SPEED : world->rest_speed;
}

GbWorld *
gb_world_new (const GbBoard *board)
{
  const GbSettings *settings = gb_board_get_settings (board);
  GbWorld *world = g_new0 (GbWorld, 1);
  GbLayout *layout = gb_layout_new (board);

  world->layout = layout;
  world->scoreboard = (GbScoreboard){ .multiplier = 1, .level = 1 };
  world->drag = (GbDrag){ settings->drag_per_second, settings->drag_per_length };
  world->dragless = settings->drag_per_second == 0 && settings->drag_per_length == 0;
  world->sleeping = settings->sleeping;
  world->frees_stuck_balls = settings->frees_stuck_balls;
  world->pointer = gb_vec (-100 * GB_MAX_BOARD_SIDE, -100 * GB_MAX_BOARD_SIDE);
  world->announcer = GB_NO_INDEX;
  gb_world_set_gravity (world, gb_settings_get_gravity (settings));

  GB_ARRAY_SET_CAPACITY (world->balls, layout->n_balls);
  GB_ARRAY_SET_CAPACITY (world->ball_lives, layout->n_balls);
  FILL_WITH_ZEROS (world->states, layout->state_size);
  FILL_WITH_ZEROS (world->lists, layout->lists.len);
  FILL_WITH_ZEROS (world->steps, layout->steps.len);
  gb_zones_init (&world->zones, layout->n_movers, ZONE_SIZE_IN_RADII * get_mean_radius (layout));
  GB_ARRAY_SET_CAPACITY (world->zones.members, layout->n_movers + layout->n_balls);
  GB_ARRAY_SET_CAPACITY (world->movers, layout->n_movers);

  GB_ARRAY_FOR_EACH (body, layout->bodies) {
    if (gb_gizmo_is (layout->bodies.at[body].gizmo, GB_TRAIT_TRANSLATABLE))
      gb_supply_add (world, body);
    else if (layout->bodies.at[body].number != GB_NO_INDEX)
      gb_movers_add (world, body);
  }
  gb_agents_start (world);
  return world;
}

GbWorld *
gb_world_copy (const GbWorld *world)
{
  GbWorld *copy = g_memdup2 (world, sizeof *world);

  gb_layout_ref (copy->layout);
  FOR_EACH_STATE_ARRAY (copy, GB_ARRAY_UNSHARE);
  GB_ARRAY_FOR_EACH (agent, copy->agents)
    gb_record_ref ((const GbRecord *) copy->agents.at[agent].changed);
  copy->zones.found = (GbIndices){ 0 };
  copy->scratch = (GbScratch){ 0 };
  return copy;
}

gsize
gb_world_get_size (const GbWorld *world)
{
  const gsize sizes[] = { FOR_EACH_STATE_ARRAY (world, SIZE) };
  gsize size = sizeof *world;

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    size += sizes[i];
  return size;
}

static void
clear_scratch (GbScratch *scratch)
{
  FREE (scratch->alert);
  FREE (scratch->pressed);
  FREE (scratch->found);
  FREE (scratch->entering);
  FREE (scratch->stirred);
  FREE (scratch->emptied);
  FREE (scratch->kept_shares);
  FREE (scratch->sightings);
  FREE (scratch->surfaces);
  FREE (scratch->old_touches);
  FREE (scratch->motions);
  FREE (scratch->unsure);
  FREE (scratch->close_pairs);
  FREE (scratch->solid_contacts);
  FREE (scratch->impacts);
  for (int batch = 0; batch < GB_BATCHES; batch++)
    FREE (scratch->pair_contacts[batch]);
}

void
gb_world_free (GbWorld *world)
{
  GB_ARRAY_FOR_EACH (agent, world->agents)
    gb_gizmo_unref (world->agents.at[agent].changed);
  FOR_EACH_STATE_ARRAY (world, FREE);
  FREE (world->zones.found);
  clear_scratch (&world->scratch);
  gb_layout_unref (world->layout);
  g_free (world);
}

void
gb_world_place_ball (GbWorld *world, GbBallId ball, GbVec position, GbVec velocity)
{
  gb_entry_move (
    world, ball,
    (GbLaunch){ position, velocity, gb_world_get_zone (world, ball)->layer, GB_NO_INDEX });
}
