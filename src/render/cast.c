#include "render/cast.h"

GArray *
gb_cast_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (GbActor));
}

GbActor
gb_actor_in_design (const GbGizmo *gizmo, double opacity)
{
  return (GbActor){ gizmo, NULL, gb_gizmo_get_posed_frame (gizmo, gb_gizmo_get_start_pose (gizmo)),
                    gb_gizmo_get_depth (gizmo, gizmo->layer), opacity };
}

GbActor
gb_actor_in_run (const GbWorld *world, GbId gizmo, double share)
{
  const GbGizmo *built = gb_board_get_gizmo (gb_world_get_board (world), gizmo);
  GbLive live = gb_world_get_live (world, gizmo, share);
  GbVec axis = live.frame.axis;

  return (GbActor){ live.gizmo,
                    live.state,
                    live.frame,
                    gb_gizmo_get_depth (live.gizmo, live.gizmo->layer),
                    gb_gizmo_is (built, GB_TRAIT_BUILD_ONLY) ? 0 : live.opacity,
                    .is_turning = axis.x * axis.y != 0
                                  && !gb_vec_equal (axis, gb_gizmo_get_frame (built).axis) };
}

int
gb_actor_compare_depth (const GbActor *a, const GbActor *b)
{
  GbId first = a->gizmo->record.id, second = b->gizmo->record.id;

  return a->depth != b->depth ? a->depth - b->depth : (first > second) - (first < second);
}

static void
add_if_shown (GArray *cast, GbActor actor)
{
  if (actor.opacity > 0)
    g_array_append_val (cast, actor);
}

void
gb_cast_add_scenery (GArray *cast, const GbWorld *world, GbId gizmo)
{
  if (gb_world_is_scenery (world, gizmo))
    add_if_shown (cast, gb_actor_in_run (world, gizmo, 1));
}

void
gb_cast_add_moving (GArray *cast, const GbWorld *world, GbBox box, double share)
{
  g_autoptr (GPtrArray) movers = gb_world_find_movers (world, box);

  for (guint i = 0; i < movers->len; i++)
    add_if_shown (cast, gb_actor_in_run (world, ((const GbRecord *) movers->pdata[i])->id, share));
  for (GbBallId id = 0; id < gb_world_count_balls (world); id++) {
    GbBallReport ball = gb_world_get_ball (world, id);
    GbFrame frame = { gb_vec_mix (ball.previous_position, ball.position, share), { 1, 0 } };

    if (ball.status != GB_BALL_GONE
        && gb_box_meets (box, gb_box_around (frame.origin, ball.radius)))
      add_if_shown (cast,
                    (GbActor){ ball.gizmo, NULL, frame, gb_gizmo_get_depth (ball.gizmo, ball.layer),
                               ball.opacity, .radians = ball.radians });
  }
}

void
gb_cast_sort (GArray *cast)
{
  g_array_sort (cast, (GCompareFunc) gb_actor_compare_depth);
}
