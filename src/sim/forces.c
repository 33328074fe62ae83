#include "sim/forces.h"

#include "sim/balls.h"
#include "sim/surfaces.h"

static GbVec
get_pull (const GbWorld *world, const GbBall *ball)
{
  GbVec pull = { 0, 0 };

  for (guint32 i = 0; i < ball->touches.len; i++) {
    const GbSolid *solid =
      gb_world_get_solid (world, gb_links_get (&world->touches, ball->touches, i)->other);
    const GbGizmo *gizmo = gb_world_get_gizmo (world, solid->body);
    GbFrame frame;

    if (!solid->senses || gb_gizmo_get_kind (gizmo)->force == NULL
        || !gb_world_is_active (world, solid->body))
      continue;
    frame = gb_surfaces_get_frame (world, solid->body);
    pull = gb_vec_add (pull, gb_vec_turn (gb_gizmo_get_kind (gizmo)->force (
                                            gizmo, gb_world_get_state (world, solid->body),
                                            gb_frame_undo (frame, ball->previous)),
                                          frame.axis));
  }
  return pull;
}

/* A ball that touches anything is among the unsure. */
void
gb_forces_apply (GbWorld *world)
{
  GB_ARRAY_FOR_EACH (i, world->scratch.unsure) {
    GbBallId id = world->scratch.unsure.at[i];
    GbBall *ball = &world->balls.at[id];
    GbVec pull = get_pull (world, ball);

    if (pull.x == 0 && pull.y == 0)
      continue;
    ball->velocity = gb_limit_speed (gb_vec_step (ball->velocity, pull, GB_TICK_SECONDS));
    ball->position = gb_vec_step (ball->previous, ball->velocity, GB_TICK_SECONDS);
    ball->calm_checks = 0;
    gb_balls_keep_in_zone (world, id, ball->previous);
  }
}
