#include "wire-marks.h"

#include "geometry/trig.h"
#include "render/paint.h"
#include "tools/route.h"
#include "widgets/keyboard.h"

#include <pango/pangocairo.h>

typedef struct {
  double thickness, head_length; /* in pixels */
  double opacity;
} ArrowStyle;

static const ArrowStyle quiet_arrow = { 1.25, 8, 0.45 };
static const ArrowStyle related_arrow = { 1.75, 10, 0.9 };
static const ArrowStyle chosen_arrow = { 3, 13, 1 };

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

  gb_paint_set_colour (marks->cr, marks->theme->ink, style->opacity);
  gb_paint_shape (marks->cr, &route, GB_FRAME_IDENTITY, radius);

  /* The head ends up over a gizmo of any colour, so it needs a border. */
  gb_paint_set_colour (marks->cr, marks->theme->table, style->opacity);
  gb_paint_shape (marks->cr, &head, GB_FRAME_IDENTITY, gb_marks_pixels (marks, 1.25));
  gb_paint_set_colour (marks->cr, marks->theme->ink, sqrt (style->opacity));
  gb_paint_shape (marks->cr, &dot, GB_FRAME_IDENTITY, 0);
  gb_paint_shape (marks->cr, &head, GB_FRAME_IDENTITY, 0);
}

static const ArrowStyle *
choose_style (const GbWire *wire, const GbIdSet *selection, GbId hovered)
{
  if (gb_id_set_has (selection, wire->record.id))
    return &chosen_arrow;
  if (wire->record.id == hovered || gb_id_set_has (selection, wire->source.gizmo)
      || gb_id_set_has (selection, wire->target))
    return &related_arrow;
  return &quiet_arrow;
}

static void
note_key (GHashTable *labels_by_gizmo, const GbWire *wire)
{
  GPtrArray *labels = g_hash_table_lookup (labels_by_gizmo, &wire->target);
  g_autofree char *label = gb_keyboard_get_label (wire->source.key);

  if (labels == NULL) {
    labels = g_ptr_array_new_null_terminated (1, g_free, TRUE);
    g_hash_table_insert (labels_by_gizmo, (gpointer) &wire->target, labels);
  }
  if (!g_ptr_array_find_with_equal_func (labels, label, g_str_equal, NULL))
    g_ptr_array_add (labels, g_steal_pointer (&label));
}

/* Away from the point where arrows meet: in the space that a flipper sweeps, or off to the left. */
static GbVec
place_key_cap (const GbBoard *board, GbId id)
{
  const GbGizmo *gizmo = gb_board_get_gizmo (board, id);
  GbVec anchor = gb_route_get_anchor (board, id, gb_vec (0, 0));
  GbBox bounds;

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
  cairo_t *cr = marks->cr;
  GbVec place = place_key_cap (gb_document_get_board (marks->document), *gizmo);
  g_autofree char *text = g_strjoinv (" · ", (char **) labels->pdata);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold 10px");
  g_autoptr (PangoLayout) layout = NULL;
  int width, height;
  GbShape cap;

  cairo_save (cr);
  cairo_translate (cr, place.x, place.y);
  cairo_scale (cr, gb_marks_pixels (marks, 1), gb_marks_pixels (marks, 1));
  layout = pango_cairo_create_layout (cr);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_translate (cr, -width / 2.0, -height / 2.0);

  cap = gb_shape_box ((GbBox){ { -4, -1 }, { width + 4, height + 1 } }, 4);
  gb_paint_set_colour (cr, marks->theme->ink, 0.85);
  gb_paint_shape (cr, &cap, GB_FRAME_IDENTITY, 0);
  gb_paint_set_colour (cr, marks->theme->table, 1);
  pango_cairo_show_layout (cr, layout);
  cairo_restore (cr);
}

void
gb_marks_paint_wires (const GbMarks *marks, const GbFeedback *feedback)
{
  const GbBoard *board = gb_document_get_board (marks->document);
  const GbIdSet *selection = gb_document_get_selection (marks->document);
  g_autofree GbId *ids = gb_route_list_wires (marks->document, marks->view);
  g_autoptr (GHashTable) labels_by_gizmo =
    g_hash_table_new_full (g_int_hash, g_int_equal, NULL, (GDestroyNotify) g_ptr_array_unref);

  for (const GbId *id = ids; *id != GB_ID_NONE; id++) {
    const GbWire *wire = gb_record_as_wire (gb_board_get (board, *id));

    if (gb_source_is_key (wire->source))
      note_key (labels_by_gizmo, wire);
    else
      paint_arrow (marks, gb_route_between (board, wire->source.gizmo, wire->target),
                   choose_style (wire, selection, feedback->hovered));
  }
  g_hash_table_foreach (labels_by_gizmo, (GHFunc) paint_key_cap, (gpointer) marks);
  if (feedback->route.n_vertices > 0)
    paint_arrow (marks, feedback->route, &chosen_arrow);
}
