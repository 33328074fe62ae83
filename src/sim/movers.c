#include "sim/movers.h"

#include "sim/effects.h"
#include "sim/sleep.h"

#define SLIDING_ZONE_SKIN 0.5

static GbBox
get_shifted_bounds (const GbMover *mover, GbVec shift)
{
  return (GbBox){ gb_vec_add (mover->bounds.min, shift), gb_vec_add (mover->bounds.max, shift) };
}

void
gb_movers_add (GbWorld *world, guint32 body)
{
  const GbGizmo *gizmo = gb_world_get_gizmo (world, body);
  GbPose pose = gb_world_get_state (world, body)->pose;
  GbMover mover = {
    body, gb_gizmo_get_pivot (gizmo), gb_gizmo_get_bounds (gizmo), pose, pose, .axis = { 1, 0 }
  };

  world->zones.members.at[world->movers.len].layer = (guint8) gizmo->layer;
  gb_zones_move (&world->zones, world->movers.len, get_shifted_bounds (&mover, pose.shift));
  GB_ARRAY_PUSH (world->movers) = mover;
}

void
gb_movers_rouse (GbWorld *world, guint32 body)
{
  if (world->is_ticking.at[body]
      || gb_gizmo_get_kind (gb_world_get_gizmo (world, body))->tick == NULL)
    return;
  world->is_ticking.at[body] = TRUE;
  GB_ARRAY_PUSH (world->ticking) = body;
}

static void
set_out (GbWorld *world, guint32 number, GbPose from, GbPose to)
{
  GbMover *mover = &world->movers.at[number];
  const GbZone *zone = &world->zones.members.at[number];
  gboolean slides = !gb_vec_equal (from.shift, to.shift);

  mover->previous = mover->start = from;
  mover->rate.shift = gb_vec_scale (gb_vec_sub (to.shift, from.shift), GB_TICKS_PER_SECOND);
  mover->rate.degrees = (to.degrees - from.degrees) * GB_TICKS_PER_SECOND;
  if (slides) {
    GbBox path =
      gb_box_union (get_shifted_bounds (mover, from.shift), get_shifted_bounds (mover, to.shift));

    if (!gb_box_covers (zone->box, path))
      gb_zones_move (&world->zones, number, gb_box_grow (path, SLIDING_ZONE_SKIN));
  }

  /* On every tick of the motion, since a ball may fall asleep in its way. */
  if (slides || mover->rate.degrees != 0)
    for (guint32 i = 0; i < zone->neighbours.len; i++)
      gb_sleep_disturb (world, gb_links_get (&world->zones.links, zone->neighbours, i)->other
                                 - world->zones.n_movers);
}

void
gb_movers_tick (GbWorld *world)
{
  GbWorldEffects effects = gb_world_effects (world);
  guint32 n_kept = 0;

  GB_ARRAY_FOR_EACH (i, world->ticking) {
    guint32 index = world->ticking.at[i];
    const GbBody *body = &world->layout->bodies.at[index];
    GbState *state = gb_world_get_state (world, index);
    GbPose from = state->pose;

    effects.body = index;
    if (gb_gizmo_get_kind (body->gizmo)->tick (body->gizmo, state, &effects.base))
      world->ticking.at[n_kept++] = index;
    else
      world->is_ticking.at[index] = FALSE;
    if (gb_gizmo_is (body->gizmo, GB_TRAIT_MOVES))
      set_out (world, body->number, from, state->pose);
  }
  world->ticking.len = n_kept;
}

void
gb_movers_stall (GbWorld *world, GbMover *mover, double time)
{
  mover->start.shift = gb_vec_step (mover->start.shift, mover->rate.shift, time);
  mover->start.degrees += mover->rate.degrees * time;
  mover->rate = GB_POSE_REST;
  gb_world_get_state (world, mover->body)->pose = mover->start;
}
