#include "canvas/marks.h"

#include "edit/tree.h"
#include "render/paint.h"

#define HALO_GAP_PIXELS 1.5
#define HALO_EDGE_PIXELS 3.5

/* More gizmos than this are marked by one box, since tracing each would make the pointer lag. */
#define MAX_TRACED 1000

void
gb_marks_begin (const GbMarks *marks)
{
  cairo_save (marks->cr);
  cairo_translate (marks->cr, marks->view->origin.x, marks->view->origin.y);
  cairo_scale (marks->cr, marks->view->scale, marks->view->scale);
  cairo_set_line_cap (marks->cr, CAIRO_LINE_CAP_ROUND);
}

void
gb_marks_end (const GbMarks *marks)
{
  cairo_restore (marks->cr);
}

static void
trace_box (cairo_t *cr, GbBox box)
{
  GbVec size = gb_box_size (box);

  cairo_rectangle (cr, box.min.x, box.min.y, size.x, size.y);
}

static void
paint_band (const GbMarks *marks, GbBox band)
{
  trace_box (marks->cr, band);
  gb_paint_set_colour (marks->cr, marks->theme->hues[GB_HUE_BLUE], 0.15);
  cairo_fill_preserve (marks->cr);
  gb_paint_set_colour (marks->cr, marks->theme->hues[GB_HUE_BLUE], 1);
  cairo_set_line_width (marks->cr, gb_marks_pixels (marks, 1));
  cairo_stroke (marks->cr);
}

/* A moving gizmo claims more than it covers, which explains why others cannot go there. */
static void
paint_claim (const GbMarks *marks, const GbGizmo *gizmo)
{
  GbFrame frame = gb_gizmo_get_frame (gizmo);
  double dash = gb_marks_pixels (marks, 4);

  if (!gb_gizmo_is (gizmo, GB_TRAIT_MOVES))
    return;
  cairo_save (marks->cr);
  cairo_transform (marks->cr, &(cairo_matrix_t){ frame.axis.x, frame.axis.y, -frame.axis.y,
                                                 frame.axis.x, frame.origin.x, frame.origin.y });
  trace_box (marks->cr, gb_gizmo_get_kind (gizmo)->box (gizmo));
  cairo_set_dash (marks->cr, &dash, 1, 0);
  cairo_set_line_width (marks->cr, gb_marks_pixels (marks, 1));
  gb_paint_set_colour (marks->cr, marks->theme->ink, 0.5);
  cairo_stroke (marks->cr);
  cairo_restore (marks->cr);
}

/* Covers the gizmo, grown by so many pixels. */
static void
cover (const GbMarks *marks, const GbGizmo *gizmo, GbPose pose, double pixels)
{
  const GbSettings *settings = gb_board_get_settings (gb_document_get_board (marks->document));
  GbShape outline;

  if (gizmo->record.id == GB_ID_OUTER_WALLS) {
    trace_box (marks->cr, gb_box_grow (gb_settings_get_box (settings), GB_FRAME_THICKNESS / 2));
    cairo_set_line_join (marks->cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width (marks->cr, GB_FRAME_THICKNESS + gb_marks_pixels (marks, 2 * pixels));
    cairo_stroke (marks->cr);
    return;
  }
  outline = gb_gizmo_get_kind (gizmo)->outline (gizmo);
  gb_paint_shape (marks->cr, &outline, gb_gizmo_get_posed_frame (gizmo, pose),
                  gb_marks_pixels (marks, pixels));
}

static void
paint_group (cairo_t *cr, double opacity)
{
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, opacity);
}

void
gb_marks_paint_halo (const GbMarks *marks, const GbGizmo *gizmo, GbPose pose, double opacity)
{
  cairo_push_group (marks->cr);
  gb_paint_set_colour (marks->cr, marks->theme->hues[GB_HUE_BLUE], 1);
  cover (marks, gizmo, pose, HALO_EDGE_PIXELS);
  cairo_set_operator (marks->cr, CAIRO_OPERATOR_CLEAR);
  cover (marks, gizmo, pose, HALO_GAP_PIXELS);
  paint_group (marks->cr, opacity);
}

static void
find_selected_in_view (const GbMarks *marks, GPtrArray *selected, GPtrArray *members)
{
  const GbIndex *index = gb_document_get_index (marks->document);
  const GbIdSet *selection = gb_document_get_selection (marks->document);
  g_autoptr (GPtrArray) gizmos = gb_places_find (index->places, gb_view_get_visible (marks->view));

  g_ptr_array_add (gizmos, (gpointer) gb_board_get (index->board, GB_ID_OUTER_WALLS));
  for (guint i = 0; i < gizmos->len; i++) {
    GbGizmo *gizmo = gizmos->pdata[i];

    if (gb_id_set_has (selection, gizmo->record.id))
      g_ptr_array_add (selected, gizmo);
    else if (gb_tree_find_around (gb_index_get_tree (index), gizmo, selection) != NULL)
      g_ptr_array_add (members, gizmo);
  }
}

/* All the edges are painted before any is hollowed, so neighbours share one halo. */
static void
paint_shared_halo (const GbMarks *marks, const GPtrArray *gizmos, double opacity)
{
  cairo_push_group (marks->cr);
  gb_paint_set_colour (marks->cr, marks->theme->hues[GB_HUE_BLUE], 1);
  for (guint i = 0; i < gizmos->len; i++) {
    paint_claim (marks, gizmos->pdata[i]);
    cover (marks, gizmos->pdata[i], gb_gizmo_get_start_pose (gizmos->pdata[i]), HALO_EDGE_PIXELS);
  }
  cairo_set_operator (marks->cr, CAIRO_OPERATOR_CLEAR);
  for (guint i = 0; i < gizmos->len; i++)
    cover (marks, gizmos->pdata[i], gb_gizmo_get_start_pose (gizmos->pdata[i]), HALO_GAP_PIXELS);
  paint_group (marks->cr, opacity);
}

static GbBox
enclose (const GPtrArray *gizmos)
{
  GbBox all = GB_BOX_EMPTY;

  for (guint i = 0; i < gizmos->len; i++)
    if (((const GbRecord *) gizmos->pdata[i])->id != GB_ID_OUTER_WALLS)
      all = gb_box_union (all, gb_gizmo_get_bounds (gizmos->pdata[i]));
  return all;
}

static void
mark_all (const GbMarks *marks, const GPtrArray *gizmos, double opacity)
{
  if (gizmos->len > MAX_TRACED)
    paint_band (marks, enclose (gizmos));
  else if (gizmos->len > 0)
    paint_shared_halo (marks, gizmos, opacity);
}

void
gb_marks_paint_selection (const GbMarks *marks, GbId hovered)
{
  const GbGizmo *gizmo = gb_board_get_gizmo (gb_document_get_board (marks->document), hovered);
  g_autoptr (GPtrArray) selected = g_ptr_array_new ();
  g_autoptr (GPtrArray) members = g_ptr_array_new ();

  if (gizmo != NULL)
    gb_marks_paint_halo (marks, gizmo, gb_gizmo_get_start_pose (gizmo), 0.45);
  if (gb_id_set_count (gb_document_get_selection (marks->document)) == 0)
    return;
  find_selected_in_view (marks, selected, members);
  mark_all (marks, members, 0.6);
  mark_all (marks, selected, 1);
}

static void
paint_cross (const GbMarks *marks, GbBox bounds)
{
  cairo_t *cr = marks->cr;
  GbVec centre = gb_box_centre (bounds), size = gb_box_size (bounds);
  double arm = MAX (0.4 * MIN (size.x, size.y), gb_marks_pixels (marks, 7));

  cairo_move_to (cr, centre.x - arm, centre.y - arm);
  cairo_line_to (cr, centre.x + arm, centre.y + arm);
  cairo_move_to (cr, centre.x + arm, centre.y - arm);
  cairo_line_to (cr, centre.x - arm, centre.y + arm);
  gb_paint_set_colour (cr, marks->theme->table, 1);
  cairo_set_line_width (cr, gb_marks_pixels (marks, 6));
  cairo_stroke_preserve (cr);
  gb_paint_set_colour (cr, marks->theme->hues[GB_HUE_RED], 1);
  cairo_set_line_width (cr, gb_marks_pixels (marks, 3));
  cairo_stroke (cr);
}

static void
paint_ghosts (const GbMarks *marks, const GPtrArray *ghosts)
{
  if (ghosts->len > MAX_TRACED) {
    paint_band (marks, enclose (ghosts));
    return;
  }
  cairo_push_group (marks->cr);
  for (guint i = 0; i < ghosts->len; i++) {
    const GbGizmo *ghost = ghosts->pdata[i];

    paint_claim (marks, ghost);
    gb_paint_gizmo (marks->cr, marks->theme, ghost, gb_gizmo_get_start_pose (ghost));
  }
  paint_group (marks->cr, 0.6);
}

void
gb_marks_paint_feedback (const GbMarks *marks, const GbFeedback *feedback)
{
  if (feedback->ghosts->len > 0)
    paint_ghosts (marks, feedback->ghosts);
  if (feedback->refusal != NULL)
    paint_cross (marks, enclose (feedback->ghosts));
  if (feedback->band.min.x <= feedback->band.max.x)
    paint_band (marks, feedback->band);
}
