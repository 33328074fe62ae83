#include "sim/touches.h"

#include "sim/surfaces.h"

gboolean
gb_touches_has_body (const GbWorld *world, const GbBall *ball, guint32 body)
{
  for (guint32 i = 0; i < ball->touches.len; i++) {
    const GbLink *touch = gb_links_get (&world->touches, ball->touches, i);

    if (touch->bearing.announced && gb_world_get_solid (world, touch->other)->body == body)
      return TRUE;
  }
  return FALSE;
}

void
gb_touches_announce (GbWorld *world, GbBallId ball, guint32 solid, gboolean bounced)
{
  GbBall *self = &world->balls.at[ball];
  guint32 body = gb_world_get_solid (world, solid)->body;
  GbLink *touch = gb_links_find (&world->touches, self->touches, solid);

  if (bounced || !gb_touches_has_body (world, self, body))
    gb_world_note_hit (world, ball, body);
  if (touch == NULL)
    touch = gb_links_add (&world->touches, &self->touches, (GbLink){ solid, .bearing = { 0 } });
  touch->bearing.announced = TRUE;
}

/* Impulses belong to one edge, but having been announced passes from edge to edge of a body. */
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
    if (gb_world_get_solid (world, old->other)->body == gb_world_get_solid (world, solid)->body)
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
    if (gb_surfaces_get_body_distance (world, solid->body, self->previous)
        < self->radius + GB_TOUCH_GAP)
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
