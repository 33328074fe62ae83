#include "render/cast.h"

GArray *
gb_cast_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (GbActor));
}

GbActor
gb_actor_at_start (const GbGizmo *gizmo)
{
  return (GbActor){ gizmo, gb_gizmo_get_posed_frame (gizmo, gb_gizmo_get_start_pose (gizmo)) };
}

void
gb_cast_add_moving (GArray *cast, const GbWorld *world, GbBox box, double share)
{
  g_autoptr (GPtrArray) movers = gb_world_find_movers (world, box);

  for (guint i = 0; i < movers->len; i++) {
    const GbGizmo *gizmo = movers->pdata[i];
    GbActor actor = { gizmo, gb_gizmo_get_posed_frame (
                               gizmo, gb_world_get_pose (world, gizmo->record.id, share)) };

    g_array_append_val (cast, actor);
  }
  for (GbBallId id = 0; id < gb_world_count_balls (world); id++) {
    GbBallReport ball = gb_world_get_ball (world, id);
    GbActor actor = { ball.gizmo,
                      { gb_vec_mix (ball.previous_position, ball.position, share), { 1, 0 } },
                      .radians = ball.radians };

    if (gb_box_meets (box, gb_box_around (actor.frame.origin, ball.radius)))
      g_array_append_val (cast, actor);
  }
}

static int
compare_actors (const GbActor *a, const GbActor *b)
{
  return gb_gizmo_compare_depth (a->gizmo, b->gizmo);
}

void
gb_cast_sort (GArray *cast)
{
  g_array_sort (cast, (GCompareFunc) compare_actors);
}
