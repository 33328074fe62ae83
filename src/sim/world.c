#include "sim/balls.h"
#include "sim/entry.h"
#include "sim/movers.h"
#include "sim/state.h"

#define ZONE_SIZE_IN_RADII 8

/* Everything that a snapshot copies. */
#define FOR_EACH_STATE_ARRAY(world, DO)                                                            \
  DO ((world)->balls), DO ((world)->awake), DO ((world)->blocked), DO ((world)->touches),          \
    DO ((world)->zones.members), DO ((world)->zones.pairs), DO ((world)->zones.links),             \
    DO ((world)->zones.buckets), DO ((world)->movers), DO ((world)->states),                       \
    DO ((world)->ticking), DO ((world)->is_ticking), DO ((world)->notes), DO ((world)->events)

#define FREE(array) g_free ((array).at)

static double
get_mean_radius (const GbLayout *layout)
{
  double sum = 0;

  GB_ARRAY_FOR_EACH (body, layout->bodies)
    if (gb_gizmo_is (layout->bodies.at[body].gizmo, GB_TRAIT_TRANSLATABLE))
      sum += ((const GbTranslatable *) layout->bodies.at[body].gizmo)->radius;
  return layout->n_balls > 0 ? sum / layout->n_balls : 1;
}

static void
add_ball (GbWorld *world, guint32 body)
{
  const GbTranslatable *design = (const GbTranslatable *) gb_world_get_gizmo (world, body);

  gb_world_get_zone (world, world->balls.len)->layer = (guint8) design->gizmo.layer;
  GB_ARRAY_PUSH (world->balls) = (GbBall){
    .radius = design->radius,
    .inverse_mass = 1 / design->mass,
    .elasticity = design->gizmo.elasticity,
    .friction = design->gizmo.friction,
    .body = body,
    .status = GB_BALL_HELD,
    .layers = (guint8) (1 << design->gizmo.layer),
  };
}

static void
start_body (GbWorld *world, guint32 body)
{
  const GbGizmo *gizmo = gb_world_get_gizmo (world, body);
  const GbKind *kind = gb_gizmo_get_kind (gizmo);

  if (kind->state_size > 0)
    gb_world_get_state (world, body)->first_held = GB_BALL_NONE;
  if (kind->start != NULL)
    kind->start (gizmo, gb_world_get_state (world, body));
  if (gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE))
    add_ball (world, body);
  if (gb_gizmo_is (gizmo, GB_TRAIT_MOVES))
    gb_movers_add (world, body);
  gb_movers_rouse (world, body);
}

GbWorld *
gb_world_new (const GbBoard *board)
{
  const GbSettings *settings = gb_board_get_settings (board);
  GbWorld *world = g_new0 (GbWorld, 1);
  GbLayout *layout = gb_layout_new (board);

  world->layout = layout;
  world->gravity = gb_settings_get_gravity (settings);
  world->drag = (GbDrag){ settings->drag_per_second, settings->drag_per_length };
  world->dragless = settings->drag_per_second == 0 && settings->drag_per_length == 0;
  world->rest_speed = MAX (GB_REST_TICKS * GB_TICK_SECONDS * fabs (settings->gravity), GB_NO_SPEED);
  world->least_rest_speed = world->dragless ? GB_NO_SPEED : world->rest_speed;
  world->sleeping = settings->sleeping;

  GB_ARRAY_SET_CAPACITY (world->balls, layout->n_balls);
  world->states.at = g_malloc0 (layout->state_size);
  world->states.len = layout->state_size;
  world->is_ticking.at = g_malloc0 (layout->bodies.len);
  world->is_ticking.len = layout->bodies.len;
  gb_zones_init (&world->zones, layout->n_movers, layout->n_balls,
                 ZONE_SIZE_IN_RADII * get_mean_radius (layout));

  GB_ARRAY_FOR_EACH (body, layout->bodies)
    start_body (world, body);
  GB_ARRAY_FOR_EACH (ball, world->balls) {
    const GbTranslatable *design =
      (const GbTranslatable *) gb_world_get_gizmo (world, world->balls.at[ball].body);

    gb_entry_launch (world, ball, design->gizmo.position, design->velocity);
  }
  return world;
}

GbWorld *
gb_world_copy (const GbWorld *world)
{
  GbWorld *copy = g_memdup2 (world, sizeof *world);

  gb_layout_ref (copy->layout);
  FOR_EACH_STATE_ARRAY (copy, GB_ARRAY_UNSHARE);
  copy->zones.found = (GbIndices){ 0 };
  copy->scratch = (GbScratch){ 0 };
  return copy;
}

static void
clear_scratch (GbScratch *scratch)
{
  FREE (scratch->alert);
  FREE (scratch->pressed);
  FREE (scratch->found);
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
  FOR_EACH_STATE_ARRAY (world, FREE);
  FREE (world->zones.found);
  clear_scratch (&world->scratch);
  gb_layout_unref (world->layout);
  g_free (world);
}

void
gb_world_place_ball (GbWorld *world, GbBallId ball, GbVec position, GbVec velocity)
{
  GbBallStatus status = world->balls.at[ball].status;

  if (status != GB_BALL_AWAKE && status != GB_BALL_ASLEEP)
    return;
  gb_entry_withdraw (world, ball);
  gb_entry_launch (world, ball, position, velocity);
}
