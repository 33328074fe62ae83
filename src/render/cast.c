#include "render/cast.h"

#include "geometry/trig.h"

/* In half a turn, after which a ball looks the same again. Each is a sprite of its own. */
#define SPIN_STEPS 16

/* The largest ball's radius, and the farthest that it moves in a tick. In L. */
#define BALL_REACH 6

GArray *
gb_cast_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (GbActor));
}

/* A gizmo other than a ball, at a share of the way from the previous tick to the latest. Its
 * opacity is 0 if it does not show. */
static GbActor
get_actor_in_run (const GbWorld *world, GbId gizmo, double share)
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
                                  && gb_world_get_pose (world, gizmo, 0).degrees
                                       != gb_world_get_pose (world, gizmo, 1).degrees };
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
gb_cast_add_design (GArray *cast, const GbGizmo *gizmo, double opacity)
{
  add_if_shown (cast, (GbActor){ gizmo, NULL,
                                 gb_gizmo_get_posed_frame (gizmo, gb_gizmo_get_start_pose (gizmo)),
                                 gb_gizmo_get_depth (gizmo, gizmo->layer), opacity });
}

void
gb_cast_add_scenery (GArray *cast, const GbWorld *world, GbId gizmo)
{
  if (gb_world_is_scenery (world, gizmo))
    add_if_shown (cast, get_actor_in_run (world, gizmo, 1));
}

static GbVec
get_spin_axis (double radians)
{
  double step;

  if (radians == 0)
    return gb_vec (1, 0);
  step = round (radians / G_PI * SPIN_STEPS);
  step -= SPIN_STEPS * floor (step / SPIN_STEPS);
  return gb_direction (180 * step / SPIN_STEPS);
}

static void
add_ball (GArray *cast, GbBallReport ball, GbBox box, double share)
{
  GbVec centre = gb_vec_mix (ball.previous_position, ball.position, share);

  if (ball.status != GB_BALL_GONE && gb_box_meets (box, gb_box_around (centre, ball.radius)))
    add_if_shown (cast, (GbActor){ ball.gizmo,
                                   NULL,
                                   { centre, get_spin_axis (ball.radians) },
                                   gb_gizmo_get_depth (ball.gizmo, ball.layer),
                                   ball.opacity });
}

void
gb_cast_add_movers (GArray *cast, const GbWorld *world, const GPtrArray *movers, double share)
{
  for (guint i = 0; i < movers->len; i++)
    add_if_shown (cast, get_actor_in_run (world, ((const GbRecord *) movers->pdata[i])->id, share));
}

void
gb_cast_add_balls (GArray *cast, const GbWorld *world, GbBox box, double share)
{
  GbBox near = gb_box_grow (box, BALL_REACH);

  for (GbBallId id = 0; id < gb_world_count_balls (world); id++)
    if (gb_box_has (near, gb_world_get_ball_position (world, id)))
      add_ball (cast, gb_world_get_ball (world, id), box, share);
}

void
gb_cast_sort (GArray *cast)
{
  const GbActor *actors = (const GbActor *) cast->data;
  guint n_sorted = 1;

  /* A crowd of balls tends to come in order. */
  while (n_sorted < cast->len
         && gb_actor_compare_depth (&actors[n_sorted - 1], &actors[n_sorted]) <= 0)
    n_sorted++;
  if (n_sorted < cast->len)
    g_array_sort (cast, (GCompareFunc) gb_actor_compare_depth);
}
