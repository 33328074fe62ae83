#include "playback/chain-marks.h"

#include "canvas/tags.h"
#include "canvas/wire-marks.h"
#include "panels/source-name.h"
#include "render/paint.h"
#include "tools/route.h"

#define HUE GB_HUE_PURPLE
#define TAG_PITCH_PIXELS 17

static GbVec
get_anchor (const GbWorld *world, GbId gizmo)
{
  GbBallId ball = gb_world_find_ball (world, gizmo);

  return ball != GB_BALL_NONE
           ? gb_world_get_ball_position (world, ball)
           : gb_route_get_anchor (gb_world_get_board (world), gizmo, gb_vec (0, 0));
}

/* A key has no place of its own, so it is shown at what it works, or else at what it led to. */
static GbVec
find_origin (GbChain *chain, guint number, const GbWorld *world)
{
  for (; number <= gb_chain_get_length (chain); number++) {
    const GbLoggedEvent *link = gb_chain_get_link (chain, number);

    if (link->ball != GB_BALL_NONE)
      return link->place;
    if (!gb_source_is_key (link->event.source))
      return get_anchor (world, link->event.source.gizmo);
    if (link->event.target != GB_ID_NONE)
      return get_anchor (world, link->event.target);
  }
  return gb_box_centre (gb_settings_get_box (gb_board_get_settings (gb_world_get_board (world))));
}

/* A run does not draw its logic parts, and an arrow needs something to point at. */
static void
reveal (const GbMarks *marks, const GbWorld *world, GbId id)
{
  const GbGizmo *gizmo = gb_board_get_gizmo (gb_world_get_board (world), id);

  if (gizmo != NULL && gb_gizmo_is (gizmo, GB_TRAIT_BUILD_ONLY))
    gb_paint_gizmo (marks->cr, marks->theme, gizmo, GB_POSE_REST);
}

static void
paint_dashes (const GbMarks *marks, GbVec from, GbVec to)
{
  double dash = gb_marks_pixels (marks, 5);

  cairo_move_to (marks->cr, from.x, from.y);
  cairo_line_to (marks->cr, to.x, to.y);
  cairo_set_dash (marks->cr, &dash, 1, 0);
  cairo_set_line_width (marks->cr, gb_marks_pixels (marks, 2));
  gb_paint_set_colour (marks->cr, marks->theme->hues[HUE], 0.9);
  cairo_stroke (marks->cr);
  cairo_set_dash (marks->cr, NULL, 0, 0);
}

static void
paint_ring (const GbMarks *marks, GbVec place)
{
  cairo_new_sub_path (marks->cr);
  cairo_arc (marks->cr, place.x, place.y, gb_marks_pixels (marks, 5), 0, 2 * G_PI);
  cairo_set_line_width (marks->cr, gb_marks_pixels (marks, 2));
  gb_paint_set_colour (marks->cr, marks->theme->hues[HUE], 1);
  cairo_stroke (marks->cr);
}

/* When one hit sends its ball on to the next, whatever it is wired to has no part in that. */
static GbId
get_onward_target (GbChain *chain, guint number)
{
  const GbLoggedEvent *link = gb_chain_get_link (chain, number);

  return number < gb_chain_get_length (chain) && link->ball != GB_BALL_NONE
             && link->ball == gb_chain_get_link (chain, number + 1)->ball
           ? GB_ID_NONE
           : link->event.target;
}

static void
paint_link (const GbMarks *marks, GbChain *chain, guint number, const GbWorld *world)
{
  const GbLoggedEvent *link = gb_chain_get_link (chain, number);
  GbVec origin = find_origin (chain, number, world);
  GbId target = get_onward_target (chain, number);

  if (number < gb_chain_get_length (chain))
    paint_dashes (marks, target != GB_ID_NONE ? get_anchor (world, target) : origin,
                  find_origin (chain, number + 1, world));
  if (link->ball != GB_BALL_NONE)
    paint_ring (marks, origin);
  if (!gb_source_is_key (link->event.source) && target != GB_ID_NONE) {
    GbShape route = gb_route_between (gb_world_get_board (world), link->event.source.gizmo, target);

    gb_marks_paint_arrow (marks, &route, HUE, 1);
  }
}

/* Above the place, or further from it in turn below and above until there is room. */
static void
paint_tag (const GbMarks *marks, GbVec place, const char *text, GbTagStyle style, GArray *taken)
{
  guint n_taken = taken->len;

  for (int attempt = 0; taken->len == n_taken; attempt++) {
    int rows = (attempt / 2 + 1) * (attempt % 2 == 0 ? -1 : 1);

    gb_marks_paint_tag (
      marks, gb_vec (place.x, place.y + gb_marks_pixels (marks, rows * TAG_PITCH_PIXELS)), text,
      style, taken);
  }
}

void
gb_marks_paint_chain (const GbMarks *marks, GbChain *chain, const GbWorld *world)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (GbBox));
  guint length = gb_chain_get_length (chain);
  const GbGizmo *last =
    gb_board_get_gizmo (gb_world_get_board (world), gb_chain_get_chosen (chain)->event.target);

  gb_marks_begin (marks);
  for (guint number = 1; number <= length; number++) {
    reveal (marks, world, gb_chain_get_link (chain, number)->event.source.gizmo);
    reveal (marks, world, get_onward_target (chain, number));
  }
  for (guint number = 1; number <= length; number++)
    paint_link (marks, chain, number, world);
  for (guint number = 1; number <= length; number++) {
    g_autofree char *name = gb_source_dup_name (gb_chain_get_link (chain, number)->event.source,
                                                gb_world_get_board (world));
    g_autofree char *text = g_strdup_printf ("%u  %s", number, name);

    paint_tag (marks, find_origin (chain, number, world), text, GB_TAG_SOLID, taken);
  }
  if (last != NULL)
    paint_tag (marks, get_anchor (world, last->record.id), last->name, GB_TAG_PLAIN, taken);
  gb_marks_end (marks);
}
