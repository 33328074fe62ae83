#include "canvas/wire-marks.h"

#include "canvas/tags.h"
#include "geometry/trig.h"
#include "kinds/references.h"
#include "render/paint.h"
#include "tools/route.h"
#include "widgets/keyboard.h"

/* With more wires than this in view, those that the user is not attending to recede. */
#define CROWD 40
#define CROWD_OPACITY 0.14

typedef struct {
  double thickness, head_length; /* in pixels */
  double opacity;
  gboolean is_reference;
  const GbColour *colour;
} ArrowStyle;

static const ArrowStyle quiet_arrow = { 1.25, 8, 0.45 };
static const ArrowStyle related_arrow = { 1.75, 10, 0.9 };
static const ArrowStyle chosen_arrow = { 3, 13, 1 };
static const ArrowStyle reference_arrow = { 1.75, 10, 0.9, TRUE };

static void
paint_arrow (const GbMarks *marks, GbShape route, const ArrowStyle *style)
{
  const GbVertex *tail = gb_shape_get_vertex (&route, 0);
  GbVec tip = gb_shape_get_vertex (&route, 1)->point;
  GbVec heading = gb_vec_turn (gb_vec_unit (gb_vec_sub (tip, tail->point)),
                               gb_direction (tail->bend_degrees / 2));
  double length = gb_marks_pixels (marks, style->head_length);
  double radius = gb_marks_pixels (marks, style->thickness / 2);
  GbVec base = gb_vec_step (tip, heading, -length * 0.6);
  GbShape dot = gb_shape_circle (tail->point, length / 4);
  GbShape head = gb_shape_triangle (gb_vec_step (base, heading, length),
                                    gb_vec_step (base, gb_vec_perp (heading), length * 0.42),
                                    gb_vec_step (base, gb_vec_perp (heading), -length * 0.42), 0);
  GbColour colour = style->is_reference ? marks->theme->hues[GB_HUE_BLUE] : marks->theme->ink;
  double dash = gb_marks_pixels (marks, 5);

  if (style->colour != NULL)
    colour = *style->colour;
  gb_paint_set_colour (marks->cr, colour, style->opacity);
  cairo_set_dash (marks->cr, &dash, style->is_reference ? 1 : 0, 0);
  gb_paint_shape (marks->cr, &route, GB_FRAME_IDENTITY, radius);
  cairo_set_dash (marks->cr, NULL, 0, 0);

  /* The head ends up over a gizmo of any colour, so it needs a border. */
  gb_paint_set_colour (marks->cr, marks->theme->table, style->opacity);
  gb_paint_shape (marks->cr, &head, GB_FRAME_IDENTITY, gb_marks_pixels (marks, 1.25));
  gb_paint_set_colour (marks->cr, colour, sqrt (style->opacity));
  gb_paint_shape (marks->cr, &dot, GB_FRAME_IDENTITY, 0);
  gb_paint_shape (marks->cr, &head, GB_FRAME_IDENTITY, 0);
}

static const ArrowStyle *
choose_style (const GbWire *wire, const GbIdSet *selection, GbId hovered)
{
  if (gb_id_set_has (selection, wire->record.id))
    return &chosen_arrow;
  if (wire->record.id == hovered || wire->source.gizmo == hovered || wire->target == hovered
      || gb_id_set_has (selection, wire->source.gizmo) || gb_id_set_has (selection, wire->target))
    return &related_arrow;
  return &quiet_arrow;
}

static void
note_key (GHashTable *labels_by_gizmo, const GbWire *wire)
{
  GPtrArray *labels = g_hash_table_lookup (labels_by_gizmo, &wire->target);
  g_autofree char *key = gb_keyboard_get_label (wire->source.key);
  g_autofree char *note = gb_route_describe (wire);
  g_autofree char *label = g_strjoin (": ", key, *note != '\0' ? note : NULL, NULL);

  if (labels == NULL) {
    labels = g_ptr_array_new_null_terminated (1, g_free, TRUE);
    g_hash_table_insert (labels_by_gizmo, (gpointer) &wire->target, labels);
  }
  if (!g_ptr_array_find_with_equal_func (labels, label, g_str_equal, NULL))
    g_ptr_array_add (labels, g_steal_pointer (&label));
}

/* Away from the point where arrows meet: in the space that a flipper sweeps, on top of a badge,
 * or off to the left. */
static GbVec
place_key_cap (const GbBoard *board, GbId id)
{
  const GbGizmo *gizmo = gb_board_get_gizmo (board, id);
  GbVec anchor = gb_route_get_anchor (board, id, gb_vec (0, 0));
  GbBox bounds;

  if (gb_gizmo_is (gizmo, GB_TRAIT_BUILD_ONLY))
    return gb_vec (anchor.x, gizmo->position.y);
  if (id == GB_ID_OUTER_WALLS || !gb_gizmo_is (gizmo, GB_TRAIT_CLAIMS_CELLS))
    return anchor;
  bounds = gb_gizmo_get_bounds (gizmo);
  if (gb_vec_distance (anchor, gb_box_centre (bounds)) > 0.25)
    return gb_box_centre (bounds);
  return gb_vec ((bounds.min.x + anchor.x) / 2, anchor.y);
}

static void
paint_key_cap (const GbId *gizmo, const GPtrArray *labels, const GbMarks *marks)
{
  g_autofree char *text = g_strjoinv (" · ", (char **) labels->pdata);

  gb_marks_paint_tag (marks, place_key_cap (gb_document_get_board (marks->document), *gizmo), text,
                      GB_TAG_SOLID, NULL);
}

static GbVec
find_middle (GbShape route)
{
  const GbVertex *tail = gb_shape_get_vertex (&route, 0);
  GbVec half = gb_vec_scale (gb_vec_sub (gb_shape_get_vertex (&route, 1)->point, tail->point), 0.5);
  GbVec slope = gb_direction (tail->bend_degrees / 4);

  return gb_vec_step (gb_vec_add (tail->point, half), gb_vec_perp (half), -slope.y / slope.x);
}

static GbShape
get_route (const GbMarks *marks, const GbWire *wire)
{
  return gb_route_between (gb_document_get_board (marks->document), wire->source.gizmo,
                           wire->target);
}

static void
paint_hairline (const GbMarks *marks, GbShape route)
{
  gb_paint_set_colour (marks->cr, marks->theme->ink, CROWD_OPACITY);
  gb_paint_shape (marks->cr, &route, GB_FRAME_IDENTITY, gb_marks_pixels (marks, 0.5));
}

static void
paint_notes (const GbMarks *marks, const GPtrArray *wires)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (GbBox));
  guint n_tried = 0;

  for (guint i = 0; i < wires->len && n_tried < CROWD; i++) {
    g_autofree char *note = gb_route_describe (wires->pdata[i]);

    if (*note == '\0')
      continue;
    gb_marks_paint_tag (marks, find_middle (get_route (marks, wires->pdata[i])), note, GB_TAG_PLAIN,
                        taken);
    n_tried++;
  }
}

static void
paint_arrows (const GbMarks *marks, const GPtrArray *wires, GbId hovered)
{
  g_autoptr (GPtrArray) noted = g_ptr_array_new ();

  for (guint i = 0; i < wires->len; i++) {
    GbWire *wire = wires->pdata[i];
    const ArrowStyle *style =
      choose_style (wire, gb_document_get_selection (marks->document), hovered);

    if (style == &quiet_arrow && wires->len > CROWD) {
      paint_hairline (marks, get_route (marks, wire));
    } else {
      paint_arrow (marks, get_route (marks, wire), style);
      g_ptr_array_insert (noted, style == &chosen_arrow ? 0 : -1, wire);
    }
  }
  paint_notes (marks, noted);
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
  g_autofree GbId *ids = NULL;

  if (gb_board_get_gizmo (index->board, selected) == NULL)
    return;
  gb_record_list_mentions (gb_board_get (index->board, selected), note_referent,
                           &(Referents){ index->names, referents });
  ids = gb_id_set_list (referents);
  for (const GbId *id = ids; *id != GB_ID_NONE; id++)
    paint_arrow (marks, gb_route_between (index->board, selected, *id), &reference_arrow);
}

void
gb_marks_paint_wires (const GbMarks *marks, const GbFeedback *feedback)
{
  const GbBoard *board = gb_document_get_board (marks->document);
  const GbIdSet *selection = gb_document_get_selection (marks->document);
  g_autofree GbId *ids = gb_route_list_wires (marks->document, marks->view);
  g_autoptr (GPtrArray) arrows = g_ptr_array_new ();
  g_autoptr (GHashTable) labels_by_gizmo =
    g_hash_table_new_full (g_int_hash, g_int_equal, NULL, (GDestroyNotify) g_ptr_array_unref);

  for (const GbId *id = ids; *id != GB_ID_NONE; id++) {
    const GbWire *wire = gb_record_as_wire (gb_board_get (board, *id));

    if (gb_source_is_key (wire->source))
      note_key (labels_by_gizmo, wire);
    else
      g_ptr_array_add (arrows, (gpointer) wire);
  }
  paint_arrows (marks, arrows, feedback->hovered);
  paint_references (marks, gb_id_set_get_single (selection));
  g_hash_table_foreach (labels_by_gizmo, (GHFunc) paint_key_cap, (gpointer) marks);
  if (feedback->route.n_vertices > 0)
    paint_arrow (marks, feedback->route, &chosen_arrow);
}

void
gb_marks_paint_link (const GbMarks *marks, GbId source, GbId target, GbHue hue, double opacity,
                     const char *label)
{
  GbShape route = gb_route_between (gb_document_get_board (marks->document), source, target);

  paint_arrow (marks, route, &(ArrowStyle){ 3, 13, opacity, .colour = &marks->theme->hues[hue] });
  if (label != NULL)
    gb_marks_paint_tag (marks, find_middle (route), label, GB_TAG_PLAIN, NULL);
}
