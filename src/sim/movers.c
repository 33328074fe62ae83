#include "sim/movers.h"

#include "sim/live.h"
#include "sim/sleep.h"

#define SLIDING_ZONE_SKIN 0.5
#define MAX_DEGREES_PER_SECOND 3600

/* No ball is on this layer. */
#define LAYER_OF_THE_BODILESS GB_LAYERS

void
gb_movers_add (GbWorld *world, guint32 body)
{
  const GbGizmo *gizmo = world->layout->bodies.at[body].gizmo;
  const GbAgentPlan *plan = gb_world_get_plan (world, body);
  GbMover mover = { body, .is_driven = plan->is_driven, gb_gizmo_get_pivot (gizmo),
                    gb_gizmo_get_bounds (gizmo), .axis = { 1, 0 } };

  if (plan->is_turned) {
    GbVec before = gb_vec_sub (mover.pivot, mover.bounds.min),
          after = gb_vec_sub (mover.bounds.max, mover.pivot);

    mover.bounds = gb_box_around (
      mover.pivot, gb_vec_length (gb_vec (MAX (before.x, after.x), MAX (before.y, after.y))));
  }
  world->zones.members.at[world->movers.len].layer =
    (guint8) (gb_gizmo_is (gizmo, GB_TRAIT_BODILESS) ? LAYER_OF_THE_BODILESS : gizmo->layer);
  GB_ARRAY_PUSH (world->movers) = mover;
}

static GbPose
get_goal (const GbWorld *world, const GbMover *mover)
{
  const GbGizmo *built = world->layout->bodies.at[mover->body].gizmo, *now;
  GbPose own = gb_gizmo_is (built, GB_TRAIT_MOVES) ? gb_world_get_state (world, mover->body)->pose
                                                   : GB_POSE_REST;
  GbDrift drift;

  if (!mover->is_driven)
    return own;
  now = gb_world_get_gizmo (world, mover->body);
  drift = gb_live_get_drift (world, mover->body);
  return (GbPose){ gb_vec_sub (
                     gb_vec_add (gb_frame_apply (drift.frame, gb_gizmo_get_pivot (now)), own.shift),
                     mover->pivot),
                   own.degrees + (now->orientation - built->orientation) + drift.degrees };
}

static gboolean
poses_equal (GbPose a, GbPose b)
{
  return a.degrees == b.degrees && gb_vec_equal (a.shift, b.shift);
}

/* The share of a tick that getting from one pose to the other takes at the top speeds. */
static double
get_effort (GbPose from, GbPose to)
{
  return GB_TICKS_PER_SECOND
         * MAX (gb_vec_distance (from.shift, to.shift) / GB_MAX_SPEED,
                fabs (to.degrees - from.degrees) / MAX_DEGREES_PER_SECOND);
}

/* After a ball has held it up, a driven solid makes up the way at no more than twice its pace. */
static GbPose
approach (GbMover *mover, GbPose goal)
{
  double effort = get_effort (mover->pose, goal);
  double share;

  if (!poses_equal (goal, mover->goal))
    mover->pace = MAX (get_effort (mover->goal, goal),
                       poses_equal (mover->pose, mover->goal) ? 0 : mover->pace);
  mover->goal = goal;
  if (effort <= MIN (2 * mover->pace, 1))
    return goal;
  share = MIN (2 * mover->pace, 1) / effort;
  return (GbPose){ gb_vec_mix (mover->pose.shift, goal.shift, share),
                   mover->pose.degrees + (goal.degrees - mover->pose.degrees) * share };
}

static void
carry_held_balls (GbWorld *world, const GbMover *mover, GbPose from, GbPose to)
{
  const GbGizmo *gizmo = world->layout->bodies.at[mover->body].gizmo;
  GbFrame step;

  if (gb_gizmo_get_kind (gizmo)->state_size == 0)
    return;
  step =
    gb_frame_about (gb_vec_add (mover->pivot, from.shift), gb_direction (to.degrees - from.degrees),
                    gb_vec_sub (to.shift, from.shift));
  for (GbBallId id = gb_world_get_state (world, mover->body)->first_held; id != GB_BALL_NONE;
       id = world->balls.at[id].slot)
    if (world->ball_lives.at[id].carried_tick != (guint32) world->ticks)
      gb_world_carry_ball (world, id, gb_frame_apply (step, world->balls.at[id].position));
}

static void
keep_in_zone (GbWorld *world, guint32 number, double skin)
{
  const GbMover *mover = &world->movers.at[number];
  GbBox path = gb_box_union (gb_mover_get_bounds (mover, mover->previous.shift),
                             gb_mover_get_bounds (mover, mover->pose.shift));

  if (!gb_box_covers (world->zones.members.at[number].box, path))
    gb_zones_move (&world->zones, number, gb_box_grow (path, skin));
}

void
gb_movers_rouse (GbWorld *world, guint32 body)
{
  GbMover *mover = gb_movers_find (world, body);

  if (mover == NULL || mover->is_roused)
    return;
  mover->is_roused = TRUE;
  GB_ARRAY_PUSH (world->roused_movers) = (guint32) (mover - world->movers.at);
}

void
gb_movers_jump (GbWorld *world, guint32 body)
{
  GbMover *mover = gb_movers_find (world, body);
  GbPose goal;

  if (mover == NULL)
    return;
  goal = get_goal (world, mover);
  if (mover->is_driven)
    carry_held_balls (world, mover, mover->pose, goal);
  mover->previous = mover->start = mover->pose = mover->goal = goal;
  mover->rate = GB_POSE_REST;
  keep_in_zone (world, (guint32) (mover - world->movers.at), 0);
}

/* Returns whether it moves. */
static gboolean
set_out (GbWorld *world, guint32 number)
{
  GbMover *mover = &world->movers.at[number];
  const GbZone *zone = &world->zones.members.at[number];
  GbPose from = mover->pose, to = get_goal (world, mover);

  if (mover->is_driven) {
    to = zone->layer == LAYER_OF_THE_BODILESS ? to : approach (mover, to);
    carry_held_balls (world, mover, from, to);
  }
  mover->previous = mover->start = from;
  mover->pose = to;
  mover->rate.shift = gb_vec_scale (gb_vec_sub (to.shift, from.shift), GB_TICKS_PER_SECOND);
  mover->rate.degrees = (to.degrees - from.degrees) * GB_TICKS_PER_SECOND;
  if (poses_equal (from, to))
    return FALSE;
  if (!gb_vec_equal (from.shift, to.shift))
    keep_in_zone (world, number, SLIDING_ZONE_SKIN);

  /* On every tick of the motion, since a ball may fall asleep in its way. */
  for (guint32 i = 0; i < zone->neighbours.len; i++)
    gb_sleep_disturb (world, gb_links_get (&world->zones.links, zone->neighbours, i)->other
                               - world->zones.n_movers);
  return TRUE;
}

void
gb_movers_set_out (GbWorld *world)
{
  guint32 n_kept = 0;

  GB_ARRAY_FOR_EACH (i, world->roused_movers) {
    guint32 number = world->roused_movers.at[i];

    if (set_out (world, number))
      world->roused_movers.at[n_kept++] = number;
    else
      world->movers.at[number].is_roused = FALSE;
  }
  world->roused_movers.len = n_kept;
}

void
gb_movers_stall (GbWorld *world, GbMover *mover, double time)
{
  mover->start.shift = gb_vec_step (mover->start.shift, mover->rate.shift, time);
  mover->start.degrees += mover->rate.degrees * time;
  mover->pose = mover->start;
  mover->rate = GB_POSE_REST;
  if (!mover->is_driven)
    gb_world_get_state (world, mover->body)->pose = mover->pose;
}
