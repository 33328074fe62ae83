#include "render/floaters.h"

#include "model/limits.h"
#include "render/paint.h"

#define LIFE_TICKS 240

/* Points that come this soon after others, and this near, are added to them. */
#define MERGE_TICKS 80
#define MERGE_DISTANCE 1.2

/* In L, of the text for a few points, and how far it rises. */
#define HEIGHT 0.95
#define RISE 1.3
#define MIN_HEIGHT_PIXELS 16

/* A tick of more events than this is not searched for causes beyond them. */
#define MAX_EVENTS_SEARCHED 256

static const GbEvent *
find_cause (const GbEvent *events, const GbEvent *event)
{
  for (const GbEvent *earlier = event; earlier > events && event - earlier < MAX_EVENTS_SEARCHED;)
    if ((--earlier)->serial == event->cause)
      return earlier;
  return NULL;
}

/* Where the ball met the gizmo, or else its middle. FALSE if it does not show in a run. */
static gboolean
locate (const GbWorld *world, GbId id, GbVec *place)
{
  guint n_hits = 0;
  const GbHitReport *hits = gb_world_get_hits (world, &n_hits);
  const GbGizmo *gizmo;

  if (id == GB_ID_NONE)
    return FALSE;
  for (guint i = 0; i < n_hits; i++) {
    *place = hits[i].position;
    if (hits[i].gizmo == id)
      return TRUE;
  }
  gizmo = gb_board_get_gizmo (gb_world_get_board (world), id);
  if (id == GB_ID_OUTER_WALLS || gb_gizmo_is (gizmo, GB_TRAIT_BUILD_ONLY))
    return FALSE;
  if (gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE))
    *place = gb_world_get_ball_position (world, gb_world_find_ball (world, id));
  else
    *place = gb_frame_apply (gb_world_get_live (world, id, 1).frame,
                             gb_box_centre (gb_gizmo_get_kind (gizmo)->box (gizmo)));
  return TRUE;
}

/* Logic parts have no place, so their points go to what set them off, or to the board's middle. */
static GbVec
find_place (const GbWorld *world, const GbEvent *events, const GbEvent *event)
{
  GbVec place;

  for (int depth = 0; event != NULL && depth < GB_MAX_NESTING; depth++) {
    if (locate (world, event->source.gizmo, &place))
      return place;
    event = find_cause (events, event);
  }
  return gb_box_centre (gb_settings_get_box (gb_board_get_settings (gb_world_get_board (world))));
}

static void
add (GbFloaters *floaters, GbFloater fresh)
{
  for (GbFloater *old = floaters->all; old < floaters->all + G_N_ELEMENTS (floaters->all); old++) {
    if (old->points != 0 && fresh.tick - old->tick < MERGE_TICKS
        && gb_vec_distance (old->place, fresh.place) < MERGE_DISTANCE) {
      old->points += fresh.points;
      return;
    }
  }
  floaters->all[floaters->next++ % G_N_ELEMENTS (floaters->all)] = fresh;
}

void
gb_floaters_note_tick (GbFloaters *floaters, const GbWorld *world)
{
  guint n_events = 0, n_added = 0;
  const GbEvent *events = gb_world_get_events (world, &n_events);

  for (guint i = 0; i < n_events && n_added < G_N_ELEMENTS (floaters->all); i++) {
    if (events[i].points != 0) {
      add (floaters, (GbFloater){ events[i].points, gb_world_get_ticks (world),
                                  find_place (world, events, &events[i]) });
      n_added++;
    }
  }
}

/* The age is from 0 to 1. More points are set larger. */
static void
paint_floater (const GbFloater *floater, cairo_t *cr, const GbStage *stage, double age)
{
  const GbTheme *theme = stage->theme;
  g_autofree char *text = g_strdup_printf ("%+" G_GINT64_FORMAT, floater->points);
  double size = CLAMP (log10 (fabs ((double) floater->points)) / 2.4, 1, 1.7);
  double unit = MAX (stage->view->scale, MIN_HEIGHT_PIXELS / HEIGHT), height = HEIGHT * size * unit;
  double rise = theme->is_lively ? RISE * (1 - pow (1 - age, 3)) : 0;
  double opacity = MIN (1, 3 * (1 - age));
  GbVec half = { 0.25 * height * (double) (strlen (text) + 1), height / 2 };
  GbVec at = gb_view_to_pixels (stage->view, floater->place);

  if (!gb_box_has (gb_box_sized (stage->view->width, stage->view->height), at))
    return;
  at = gb_vec (CLAMP (at.x, half.x, stage->view->width - half.x),
               MAX (at.y - (0.6 + rise) * unit, half.y));
  gb_font_trace (NULL, cr, text, (GbBox){ gb_vec_sub (at, half), gb_vec_add (at, half) },
                 GB_ALIGN_CENTRE);
  gb_paint_set_colour (cr, GB_SOOT, 0.9 * opacity * opacity);
  cairo_set_line_width (cr, height / 6);
  cairo_stroke_preserve (cr);
  gb_paint_set_colour (cr, gb_colour_mix (theme->hues[GB_HUE_YELLOW], GB_WHITE, 0.4), opacity);
  cairo_fill (cr);
}

void
gb_floaters_paint (const GbFloaters *floaters, cairo_t *cr, const GbStage *stage)
{
  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (gsize i = 0; i < G_N_ELEMENTS (floaters->all); i++) {
    const GbFloater *floater = &floaters->all[i];
    double age = (double) (gb_world_get_ticks (stage->world) - floater->tick) / LIFE_TICKS;

    if (floater->points != 0 && age < 1)
      paint_floater (floater, cr, stage, age);
  }
  cairo_restore (cr);
}
