#include "canvas/wire-marks.h"

#include "canvas/key-caps.h"
#include "canvas/tags.h"
#include "geometry/trig.h"
#include "kinds/references.h"
#include "render/paint.h"
#include "tools/route.h"
#include "tools/wire-words.h"

#define STUB_PIXELS 20

/* With more than this many standing out, they are thinner and have no labels. */
#define MAX_BOLD 10

typedef struct {
  GbColour colour;
  double pixels; /* its thickness */
  double opacity;
  gboolean is_dashed;
} Pen;

static void
paint_head (const GbMarks *marks, GbVec tip, GbVec heading, const Pen *pen)
{
  double length = gb_marks_pixels (marks, 5 + 2.5 * pen->pixels);
  GbVec base = gb_vec_step (tip, heading, -length * 0.6);
  GbShape head = gb_shape_triangle (gb_vec_step (base, heading, length),
                                    gb_vec_step (base, gb_vec_perp (heading), length * 0.42),
                                    gb_vec_step (base, gb_vec_perp (heading), -length * 0.42), 0);

  gb_paint_set_colour (marks->cr, marks->theme->table, pen->opacity);
  gb_paint_shape (marks->cr, &head, GB_FRAME_IDENTITY, gb_marks_pixels (marks, 1.25));
  gb_paint_set_colour (marks->cr, pen->colour, pen->opacity);
  gb_paint_shape (marks->cr, &head, GB_FRAME_IDENTITY, 0);
}

/* Where a route points at its end (1) or its start (-1). */
static GbVec
get_heading (const GbShape *route, double end)
{
  return gb_vec_turn (gb_vec_unit (gb_vec_sub (route->few[1].point, route->few[0].point)),
                      gb_direction (end * route->few[0].bend_degrees / 2));
}

static void
paint_arrow (const GbMarks *marks, const GbShape *route, const Pen *pen)
{
  GbShape dot = gb_shape_circle (route->few[0].point, gb_marks_pixels (marks, 1 + pen->pixels));
  double radius = gb_marks_pixels (marks, pen->pixels / 2), dash = gb_marks_pixels (marks, 5);

  /* A border keeps it legible over gizmos of any colour, and where it crosses other wires. */
  gb_paint_set_colour (marks->cr, marks->theme->table, 0.7 * pen->opacity);
  gb_paint_shape (marks->cr, route, GB_FRAME_IDENTITY, radius + gb_marks_pixels (marks, 1));
  gb_paint_set_colour (marks->cr, pen->colour, pen->opacity);
  cairo_set_dash (marks->cr, &dash, pen->is_dashed ? 1 : 0, 0);
  gb_paint_shape (marks->cr, route, GB_FRAME_IDENTITY, radius);
  cairo_set_dash (marks->cr, NULL, 0, 0);
  gb_paint_shape (marks->cr, &dot, GB_FRAME_IDENTITY, 0);
  paint_head (marks, route->few[1].point, get_heading (route, 1), pen);
}

void
gb_marks_paint_arrow (const GbMarks *marks, const GbShape *route, GbHue hue, double opacity)
{
  paint_arrow (marks, route, &(Pen){ marks->theme->hues[hue], 2.5, opacity });
}

/* With no border or head, which would blur the gizmos under a bundle of them. */
static void
paint_hairline (const GbMarks *marks, const GbShape *line, double opacity)
{
  GbShape dot = gb_shape_circle (line->few[0].point, gb_marks_pixels (marks, 1.5));

  gb_paint_set_colour (marks->cr, marks->theme->ink, opacity);
  gb_paint_shape (marks->cr, line, GB_FRAME_IDENTITY, gb_marks_pixels (marks, 0.5));
  gb_paint_shape (marks->cr, &dot, GB_FRAME_IDENTITY, 0);
}

/* It shows that a gizmo is wired, and roughly to where, without a line across the board. */
static void
paint_stub (const GbMarks *marks, const GbShape *route)
{
  GbVec tail = route->few[0].point, heading = get_heading (route, -1);
  GbShape stub =
    gb_shape_capsule (tail, gb_vec_step (tail, heading, gb_marks_pixels (marks, STUB_PIXELS)), 0);

  paint_hairline (marks, &stub, 0.3);
}

static Pen
choose_pen (const GbTheme *theme, GbProminence prominence, gboolean is_bold)
{
  switch (prominence) {
  case GB_PROMINENCE_CHOSEN:
    return (Pen){ theme->hues[GB_HUE_BLUE], 3, 1 };
  case GB_PROMINENCE_OUTGOING:
    return (Pen){ theme->hues[GB_HUE_ORANGE], is_bold ? 2.25 : 1.25, 1 };
  case GB_PROMINENCE_INCOMING:
    return (Pen){ theme->hues[GB_HUE_PURPLE], is_bold ? 2.25 : 1.25, 1 };
  default:
    return (Pen){ theme->ink, 1.25, 0.55 };
  }
}

static gboolean
is_arrow (const GbRoute *route)
{
  return !gb_source_is_key (route->wire->source);
}

static guint
count_standing_out (const GArray *routes)
{
  guint count = 0;

  for (guint i = 0; i < routes->len; i++) {
    const GbRoute *route = &g_array_index (routes, GbRoute, i);

    count += is_arrow (route) && route->prominence > GB_PROMINENCE_PLAIN;
  }
  return count;
}

/* At a share of the way along a route, which is never straight. */
static GbVec
find_along (const GbShape *route, double share)
{
  double half_bend = route->few[0].bend_degrees / 2;
  GbVec chord = gb_vec_sub (route->few[1].point, route->few[0].point);

  return gb_vec_step (route->few[0].point,
                      gb_vec_turn (chord, gb_direction ((share - 1) * half_bend)),
                      gb_direction (share * half_bend).y / gb_direction (half_bend).y);
}

/* As near to halfway along as is in view and has room. */
static void
paint_label (const GbMarks *marks, const GbShape *route, const char *label, GArray *taken)
{
  static const double shares[] = { 0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9 };
  GbBox room = gb_box_grow (gb_view_get_visible (marks->view), -gb_marks_pixels (marks, 20));

  for (gsize i = 0; i < G_N_ELEMENTS (shares); i++) {
    GbVec place = find_along (route, shares[i]);

    if (gb_box_has (room, place) && gb_marks_paint_tag (marks, place, label, GB_TAG_PLAIN, taken))
      return;
  }
}

/* The most prominent are labelled first, so they get the room. */
static void
paint_labels (const GbMarks *marks, const GArray *routes, gboolean in_full, GArray *taken)
{
  for (guint i = routes->len; i > 0; i--) {
    const GbRoute *route = &g_array_index (routes, GbRoute, i - 1);
    g_autofree char *label = NULL;

    if (!is_arrow (route))
      continue;
    if (route->prominence == GB_PROMINENCE_PLAIN)
      label = gb_wire_describe (gb_document_get_board (marks->document), route->wire);
    else if (route->prominence > GB_PROMINENCE_PLAIN && in_full)
      label = gb_wire_tell (gb_document_get_board (marks->document), route->wire);

    /* The label of a short wire would hide it, and its ends as well. */
    if (label != NULL && *label != '\0'
        && (route->prominence == GB_PROMINENCE_PLAIN || gb_route_is_long (route, marks->view)))
      paint_label (marks, &route->shape, label, taken);
  }
}

typedef struct {
  const GbNames *names;
  GbIdSet *ids;
} Referents;

static void
note_referent (GbReferent referent, const char *name, gpointer data)
{
  const Referents *referents = data;
  const GbGizmo *gizmo = gb_names_find (referents->names, name);

  if (referent == GB_REFERENT_GIZMO && gizmo != NULL)
    gb_id_set_add (referents->ids, gizmo->record.id);
}

static void
paint_references (const GbMarks *marks, GbId selected)
{
  const GbIndex *index = gb_document_get_index (marks->document);
  g_autoptr (GbIdSet) referents = gb_id_set_new ();

  if (gb_board_get_gizmo (index->board, selected) == NULL)
    return;
  gb_record_list_mentions (gb_board_get (index->board, selected), note_referent,
                           &(Referents){ index->names, referents });
  GB_ID_SET_FOR_EACH (id, referents) {
    GbShape route = gb_route_between (index->board, selected, id);

    paint_arrow (marks, &route, &(Pen){ marks->theme->hues[GB_HUE_BLUE], 1.5, 0.9, TRUE });
  }
}

static void
keep_handles_clear (const GbMarks *marks, GbId selected, GArray *taken)
{
  const GbGizmo *gizmo = gb_board_get_gizmo (gb_document_get_board (marks->document), selected);
  g_autoptr (GArray) handles = NULL;

  if (gizmo == NULL || selected == GB_ID_OUTER_WALLS)
    return;
  handles = gb_handles_list (gizmo, marks->view);
  for (guint i = 0; i < handles->len; i++) {
    GbVec pixels = gb_vec_scale (g_array_index (handles, GbHandle, i).place, marks->view->scale);
    GbBox box = gb_box_around (pixels, GB_BUTTON_RADIUS_PIXELS);

    g_array_append_val (taken, box);
  }
}

void
gb_marks_paint_wires (const GbMarks *marks, const GbFeedback *feedback)
{
  GbId selected = gb_id_set_get_single (gb_document_get_selection (marks->document));
  gboolean is_wiring = feedback->route.n_vertices > 0;
  g_autoptr (GArray) routes =
    gb_route_survey (marks->document, marks->view, is_wiring ? GB_ID_NONE : feedback->hovered);
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (GbBox));
  gboolean is_bold = count_standing_out (routes) <= MAX_BOLD;

  for (guint i = 0; i < routes->len; i++) {
    const GbRoute *route = &g_array_index (routes, GbRoute, i);
    Pen pen = choose_pen (marks->theme, route->prominence, is_bold);

    if (route->prominence == GB_PROMINENCE_STUB)
      paint_stub (marks, &route->shape);
    else if (is_arrow (route) && route->prominence == GB_PROMINENCE_FADED)
      paint_hairline (marks, &route->shape, 0.22);
    else if (is_arrow (route))
      paint_arrow (marks, &route->shape, &pen);
  }
  paint_references (marks, selected);
  gb_marks_paint_key_caps (marks, routes, taken);
  keep_handles_clear (marks, selected, taken);

  /* The sentences of several gizmos' wires would bury the board. */
  paint_labels (marks, routes,
                is_bold && gb_id_set_count (gb_document_get_selection (marks->document)) <= 1,
                taken);
  if (is_wiring)
    gb_marks_paint_arrow (marks, &feedback->route, GB_HUE_ORANGE, 1);
}
