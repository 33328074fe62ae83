#include "analysis/forecast.h"

#include "model/limits.h"

#define STRETCH_TICKS (GB_TICKS_PER_SECOND / 4)

/* How far a ball may curve away from the line that it set out on before its leg ends, in L. The leg
 * is then within a quarter of that of the path. With a crowd of balls, coarser legs will do. */
#define FINEST_BEND 0.03
#define COARSEST_BEND 0.5
#define BALLS_AT_FINEST 100

/* Follows one ball. */
typedef struct {
  gboolean is_down, is_held;
  GbVec from, last; /* the open leg */
  GbVec expected, stride;
  guint n_strides;
} Pen;

struct GbForecast {
  GbWorld *world;
  guint64 end_ticks;
  GArray *pens;
  guint n_legs;
};

void
gb_stretch_free (GbStretch *stretch)
{
  g_array_unref (stretch->legs);
  g_free (stretch);
}

GbForecast *
gb_forecast_new (const GbBoard *board, double seconds)
{
  GbForecast *forecast = g_new (GbForecast, 1);

  *forecast = (GbForecast){ gb_world_new (board), gb_seconds_to_ticks (seconds),
                            g_array_new (FALSE, TRUE, sizeof (Pen)) };
  return forecast;
}

void
gb_forecast_free (GbForecast *forecast)
{
  gb_world_free (forecast->world);
  g_array_unref (forecast->pens);
  g_free (forecast);
}

static void
end_leg (Pen *pen, GbLeg leg, GArray *legs)
{
  leg.from = pen->from;
  if (pen->is_down && (leg.ends_in_hit || !gb_vec_equal (leg.from, leg.to)))
    g_array_append_val (legs, leg);
  pen->from = pen->last = leg.to;
  pen->n_strides = 0;
}

static void
trace_hits (GbForecast *forecast, guint32 ticks, GArray *legs)
{
  guint n_hits = 0;
  const GbHitReport *hits = gb_world_get_hits (forecast->world, &n_hits);

  for (guint i = 0; i < n_hits; i++)
    end_leg (&g_array_index (forecast->pens, Pen, hits[i].ball),
             (GbLeg){ .to = hits[i].position, hits[i].ball, ticks, TRUE }, legs);
}

static void
trace_ball (Pen *pen, GbBallId ball, const GbBallReport *report, guint32 ticks, double bend,
            GArray *legs)
{
  GbVec stride = gb_vec_sub (report->position, pen->last);
  double longest_stride = gb_vec_length (report->velocity) * GB_TICK_SECONDS + 2 * report->radius;
  gboolean is_on_board = report->status != GB_BALL_GONE, is_held = report->status == GB_BALL_HELD;

  /* A portal's leap, or the way to a holder's seat, is not a path. */
  if (!pen->is_down || !is_on_board || gb_vec_length (stride) > longest_stride
      || (is_held && !pen->is_held)) {
    end_leg (pen, (GbLeg){ .to = pen->last, ball, ticks - 1 }, legs);
    *pen = (Pen){ is_on_board, is_held, report->position, report->position };
    return;
  }
  pen->is_held = is_held;
  if (pen->n_strides++ == 0) {
    pen->stride = stride;
    pen->expected = pen->last;
  }
  pen->expected = gb_vec_add (pen->expected, pen->stride);
  pen->last = report->position;
  if (gb_vec_distance (pen->expected, pen->last) > bend)
    end_leg (pen, (GbLeg){ .to = pen->last, ball, ticks }, legs);
}

static void
trace_tick (GbForecast *forecast, GArray *legs)
{
  guint n_balls = gb_world_count_balls (forecast->world);
  guint32 ticks = (guint32) gb_world_get_ticks (forecast->world);
  double bend = CLAMP (FINEST_BEND * n_balls / BALLS_AT_FINEST, FINEST_BEND, COARSEST_BEND);

  g_array_set_size (forecast->pens, n_balls);
  trace_hits (forecast, ticks, legs);
  for (GbBallId ball = 0; ball < n_balls; ball++) {
    Pen *pen = &g_array_index (forecast->pens, Pen, ball);
    GbBallReport report = gb_world_get_ball (forecast->world, ball);

    trace_ball (pen, ball, &report, ticks, bend, legs);
    if (ticks % STRETCH_TICKS == 0 || ticks == forecast->end_ticks)
      end_leg (pen, (GbLeg){ .to = pen->last, ball, ticks }, legs);
  }
}

GbStretch *
gb_forecast_advance (GbForecast *forecast, GCancellable *cancellable)
{
  guint64 ticks = gb_world_get_ticks (forecast->world);
  guint64 end = MIN (ticks + STRETCH_TICKS, forecast->end_ticks);
  g_autoptr (GbStretch) stretch = NULL;

  if (ticks == end || forecast->n_legs >= GB_MAX_LEGS)
    return NULL;
  stretch = g_new (GbStretch, 1);
  *stretch = (GbStretch){ (double) end / (double) forecast->end_ticks,
                          g_array_new (FALSE, FALSE, sizeof (GbLeg)) };
  if (ticks == 0)
    trace_tick (forecast, stretch->legs);
  for (; ticks < end; ticks++) {
    if (g_cancellable_is_cancelled (cancellable))
      return NULL;
    gb_world_tick (forecast->world);
    trace_tick (forecast, stretch->legs);
  }
  forecast->n_legs += stretch->legs->len;
  return g_steal_pointer (&stretch);
}
