#include "canvas/fired-wires.h"

#include "canvas/wire-marks.h"
#include "desktop/settings.h"
#include "model/limits.h"
#include "render/paint.h"
#include "tools/route.h"

#define FLASH_TICKS (0.4 * GB_TICKS_PER_SECOND)

/* More at once would hide the game. The oldest gives way. */
#define MAX_FLASHES 24

typedef struct {
  GbId source, target;
  guint64 ticks; /* when it last fired */
} Flash;

typedef struct {
  GbDocument *document;
  Flash flashes[MAX_FLASHES];
} Flashes;

static void
flashes_free (Flashes *self)
{
  g_object_unref (self->document);
  g_free (self);
}

static Flashes *
get_flashes (GbPlayView *play_view)
{
  return g_object_get_data (G_OBJECT (play_view), "fired-wires");
}

static Flash *
find_slot (Flashes *self, const GbEvent *event)
{
  Flash *oldest = self->flashes;

  for (Flash *flash = self->flashes; flash < self->flashes + MAX_FLASHES; flash++) {
    if (flash->source == event->source.gizmo && flash->target == event->target)
      return flash;
    if (flash->ticks < oldest->ticks)
      oldest = flash;
  }
  return oldest;
}

static void
on_ticked (GbGame *game, GbPlayView *play_view)
{
  const GbWorld *world = gb_game_get_world (game);
  Flashes *self = get_flashes (play_view);
  guint n_events, n_noted = 0;
  const GbEvent *events = gb_world_get_events (world, &n_events);

  for (const GbEvent *event = events; event < events + n_events && n_noted < MAX_FLASHES; event++) {
    if (gb_source_is_key (event->source) || event->target == GB_ID_NONE
        || event->source.event == GB_EVENT_STEP)
      continue;
    *find_slot (self, event) =
      (Flash){ event->source.gizmo, event->target, gb_world_get_ticks (world) };
    n_noted++;
  }
}

static void
on_jumped (GbGame *game, GbPlayView *play_view)
{
  Flashes *self = get_flashes (play_view);

  *self = (Flashes){ self->document };
}

/* A run does not draw badges, and an arrow to nothing would explain nothing. */
static void
paint_badge (const GbMarks *marks, const GbGizmo *gizmo, double opacity)
{
  GbBox bounds;

  if (!gb_gizmo_is (gizmo, GB_TRAIT_BUILD_ONLY))
    return;
  bounds = gb_gizmo_get_bounds (gizmo);
  cairo_save (marks->cr);
  cairo_rectangle (marks->cr, bounds.min.x, bounds.min.y, gb_box_size (bounds).x,
                   gb_box_size (bounds).y);
  cairo_clip (marks->cr);
  cairo_push_group (marks->cr);
  gb_paint_gizmo (marks->cr, marks->theme, gizmo, GB_POSE_REST);
  cairo_pop_group_to_source (marks->cr);
  cairo_paint_with_alpha (marks->cr, opacity);
  cairo_restore (marks->cr);
}

static GbVec
locate (const GbWorld *world, GbId gizmo, GbVec built)
{
  GbBallId ball = gb_world_find_ball (world, gizmo);

  if (ball == GB_BALL_NONE || gb_world_get_ball (world, ball).status == GB_BALL_GONE)
    return built;
  return gb_world_get_ball_position (world, ball);
}

static void
paint_flash (const GbMarks *marks, const GbWorld *world, const Flash *flash)
{
  const GbBoard *board = gb_world_get_board (world);
  double opacity = 1 - (double) (gb_world_get_ticks (world) - flash->ticks) / FLASH_TICKS;
  GbShape route;

  if (flash->target == GB_ID_NONE || opacity <= 0)
    return;
  route = gb_route_between (board, flash->source, flash->target);
  if (flash->source != flash->target) {
    route.few[0].point = locate (world, flash->source, route.few[0].point);
    route.few[1].point = locate (world, flash->target, route.few[1].point);
  }
  paint_badge (marks, gb_board_get_gizmo (board, flash->source), opacity);
  paint_badge (marks, gb_board_get_gizmo (board, flash->target), opacity);
  gb_marks_paint_arrow (marks, &route, GB_HUE_ORANGE, 0.8 * opacity);
}

static void
on_paint (GbPlayView *play_view, cairo_t *cr, const GbView *view, const GbTheme *theme)
{
  const Flashes *self = get_flashes (play_view);
  const GbWorld *world = gb_game_get_world (gb_play_view_get_game (play_view));
  GbMarks marks = { cr, view, theme, self->document };

  if (!g_settings_get_boolean (gb_app_settings_get (), "flash-wires"))
    return;
  gb_marks_begin (&marks);
  for (int i = 0; i < MAX_FLASHES; i++)
    paint_flash (&marks, world, &self->flashes[i]);
  gb_marks_end (&marks);
}

void
gb_fired_wires_attach (GbPlayView *play_view, GbDocument *document)
{
  GbGame *game = gb_play_view_get_game (play_view);
  Flashes *self = g_new0 (Flashes, 1);

  self->document = g_object_ref (document);
  g_object_set_data_full (G_OBJECT (play_view), "fired-wires", self, (GDestroyNotify) flashes_free);
  g_signal_connect_object (game, "ticked", G_CALLBACK (on_ticked), play_view, 0);
  g_signal_connect_object (game, "jumped", G_CALLBACK (on_jumped), play_view, 0);
  g_signal_connect_after (play_view, "paint", G_CALLBACK (on_paint), NULL);
}
