#include "render/trails.h"

#include "model/limits.h"
#include "render/paint.h"

/* Tails of several lengths lie on one another, so that it fades however it bends. */
#define N_LAYERS 4

static guint
count_trailed (const GbWorld *world)
{
  return gb_world_count_balls (world) <= GB_MAX_TRAILED_BALLS ? gb_world_count_balls (world) : 0;
}

void
gb_trails_note_tick (GbTrails *trails, const GbWorld *world)
{
  for (GbBallId id = 0; id < count_trailed (world); id++) {
    GbBallReport ball = gb_world_get_ball (world, id);
    GbTrail *trail = &trails->by_ball[id];

    /* A ball that has leapt, through a portal or into a holder, starts afresh. */
    if (gb_vec_distance (ball.position, trail->points[0]) > GB_MAX_SPEED * GB_TICK_SECONDS)
      trail->n_points = 0;
    memmove (trail->points + 1, trail->points, sizeof trail->points - sizeof (GbVec));
    trail->points[0] = ball.position;
    trail->n_points = ball.status == GB_BALL_GONE ? 0 : MIN (trail->n_points + 1, GB_TRAIL_TICKS);
  }
}

/* Down one side to the tip, and back up the other. */
static void
trace_tail (cairo_t *cr, const GbVec *points, int n_points, double radius)
{
  for (int step = 1 - n_points; step < n_points; step++) {
    int i = n_points - 1 - ABS (step);
    GbVec along = gb_vec_sub (points[MAX (i - 1, 0)], points[MIN (i + 1, n_points - 1)]);
    GbVec edge =
      gb_vec_step (points[i], gb_vec_perp (gb_vec_unit (along)), radius * step / (n_points - 1));

    cairo_line_to (cr, edge.x, edge.y);
  }
}

static void
paint_trail (GbTrail trail, cairo_t *cr, const GbTheme *theme, GbBallReport ball, double share)
{
  if (trail.n_points < 2 * N_LAYERS
      || gb_vec_distance (trail.points[0], trail.points[trail.n_points / 2]) < ball.radius / 2)
    return;
  trail.points[0] = gb_vec_mix (trail.points[1], trail.points[0], share);
  gb_paint_set_colour (cr, gb_paint_get_colour (theme, ball.gizmo),
                       theme->trail * ball.opacity / N_LAYERS);
  for (guint layer = 1; layer <= N_LAYERS; layer++) {
    trace_tail (cr, trail.points, (int) (trail.n_points * layer / N_LAYERS), 0.9 * ball.radius);
    cairo_fill (cr);
  }
}

void
gb_trails_paint (const GbTrails *trails, cairo_t *cr, const GbStage *stage, double share)
{
  cairo_save (cr);
  gb_view_apply (stage->view, cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
  for (GbBallId id = 0; stage->theme->trail > 0 && id < count_trailed (stage->world); id++)
    paint_trail (trails->by_ball[id], cr, stage->theme, gb_world_get_ball (stage->world, id),
                 share);
  cairo_restore (cr);
}
