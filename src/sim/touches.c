#include "sim/touches.h"

#include "sim/surfaces.h"

static gboolean
is_same_part (const GbSolid *a, const GbSolid *b)
{
  return a->body == b->body && a->part == b->part;
}

gboolean
gb_touches_has_part (const GbWorld *world, const GbBall *ball, const GbSolid *solid)
{
  for (guint32 i = 0; i < ball->touches.len; i++) {
    const GbLink *touch = gb_links_get (&world->touches, ball->touches, i);

    if (touch->bearing.announced && is_same_part (gb_world_get_solid (world, touch->other), solid))
      return TRUE;
  }
  return FALSE;
}

gboolean
gb_touches_can_meet (const GbWorld *world, const GbBall *ball, const GbSolid *solid)
{
  const GbAgent *agent = solid->of_agent ? gb_world_get_agent (world, solid->body) : NULL;

  if (agent == NULL)
    return TRUE;
  if (!agent->active || solid->senses)
    return agent->active;
  for (guint32 i = 0; i < ball->touches.len; i++) {
    const GbSolid *touched =
      gb_world_get_solid (world, gb_links_get (&world->touches, ball->touches, i)->other);

    if (touched->opens && touched->body == solid->body)
      return FALSE;
  }
  return !agent->passable;
}

static void
remember (GbWorld *world, GbBall *ball, guint32 solid)
{
  GbLink *touch = gb_links_find (&world->touches, ball->touches, solid);

  if (touch == NULL)
    touch = gb_links_add (&world->touches, &ball->touches, (GbLink){ solid, .bearing = { 0 } });
  touch->bearing.announced = TRUE;
}

void
gb_touches_announce (GbWorld *world, GbBallId ball, guint32 solid, double time, GbVec normal,
                     double speed)
{
  const GbSolid *touched = gb_world_get_solid (world, solid);

  if (speed > 0 || !gb_touches_has_part (world, &world->balls.at[ball], touched)) {
    GB_ARRAY_PUSH (world->notes) =
      (GbNote){ GB_NOTE_HIT, touched->body, ball, .part = touched->part, normal, speed };
    gb_world_report_hit (
      world, (GbHitReport){ world->layout->bodies.at[touched->body].gizmo->record.id, ball,
                            gb_ball_get_position_at (&world->balls.at[ball], time), speed });
    gb_world_note_ball_hit (world, ball);
  }
  remember (world, &world->balls.at[ball], solid);
}

void
gb_touches_find_in (GbWorld *world, GbBallId ball, guint32 sensor, gboolean quiet)
{
  GbBall *self = &world->balls.at[ball];

  if (gb_touches_has_part (world, self, gb_world_get_solid (world, sensor)))
    return;
  if (quiet)
    remember (world, self, sensor);
  else
    gb_touches_announce (world, ball, sensor, GB_TICK_SECONDS,
                         gb_vec_unit (gb_vec_scale (self->velocity, -1)), 0);
}

static gboolean
is_still_in (const GbWorld *world, const GbBall *ball, const GbSolid *sensor)
{
  double reach = ball->radius + GB_TOUCH_GAP;

  return gb_world_is_active (world, sensor->body)
         && (gb_surfaces_get_part_distance (world, sensor, ball->previous) < reach
             || (sensor->opens
                 && gb_surfaces_get_outline_distance (world, sensor->body, ball->previous)
                      < reach));
}

/* Impulses belong to one edge, but having been announced passes from edge to edge of a part. */
static GbLink
carry_over (const GbWorld *world, guint32 solid)
{
  GbLink touch = { solid, .bearing = { 0 } };

  GB_ARRAY_FOR_EACH (i, world->scratch.old_touches) {
    const GbLink *old = &world->scratch.old_touches.at[i];

    if (old->other == solid) {
      touch.bearing.impulse = old->bearing.impulse;
      touch.bearing.grip = old->bearing.grip;
    }
    if (is_same_part (gb_world_get_solid (world, old->other), gb_world_get_solid (world, solid)))
      touch.bearing.announced |= old->bearing.announced;
  }
  return touch;
}

void
gb_touches_renew (GbWorld *world, GbBallId ball)
{
  GbScratch *scratch = &world->scratch;
  GbBall *self = &world->balls.at[ball];

  scratch->old_touches.len = 0;
  for (guint32 i = 0; i < self->touches.len; i++)
    GB_ARRAY_PUSH (scratch->old_touches) = *gb_links_get (&world->touches, self->touches, i);

  self->touches.len = 0;
  GB_ARRAY_FOR_EACH (i, scratch->surfaces)
    gb_links_add (&world->touches, &self->touches,
                  carry_over (world, scratch->surfaces.at[i].solid));

  GB_ARRAY_FOR_EACH (i, scratch->old_touches) {
    const GbSolid *solid = gb_world_get_solid (world, scratch->old_touches.at[i].other);

    if (!solid->senses)
      continue;
    if (is_still_in (world, self, solid))
      gb_links_add (&world->touches, &self->touches, scratch->old_touches.at[i]);
    else
      gb_world_note (world, GB_NOTE_LEAVE, solid->body, ball);
  }
}

void
gb_touches_end (GbWorld *world, GbBallId ball)
{
  GbBall *self = &world->balls.at[ball];

  for (guint32 i = 0; i < self->touches.len; i++) {
    const GbSolid *solid =
      gb_world_get_solid (world, gb_links_get (&world->touches, self->touches, i)->other);

    /* A holder that takes a ball may send it off again at once, and must not then hear this. */
    if (solid->senses
        && !gb_gizmo_is (gb_world_get_gizmo (world, solid->body), GB_TRAIT_HOLDS_BALLS))
      gb_world_note (world, GB_NOTE_LEAVE, solid->body, ball);
  }
  self->touches.len = 0;
}
