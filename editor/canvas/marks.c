#include "canvas/marks.h"

#include "canvas/tags.h"
#include "render/paint.h"

#define HALO_GAP_PIXELS 1.5
#define HALO_EDGE_PIXELS 3.5

/* More gizmos than this are marked by one box, since tracing each would make the pointer lag. */
#define MAX_TRACED 1000

#define CAPTION_RISE_PIXELS 26

void
gb_marks_begin (const GbMarks *marks)
{
  cairo_save (marks->cr);
  gb_view_apply (marks->view, marks->cr);
  cairo_set_line_join (marks->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (marks->cr, CAIRO_LINE_CAP_ROUND);
}

void
gb_marks_end (const GbMarks *marks)
{
  cairo_restore (marks->cr);
}

void
gb_marks_stroke (const GbMarks *marks, GbColour colour, double pixels, double opacity)
{
  gb_paint_set_colour (marks->cr, marks->theme->table, 0.85 * opacity);
  cairo_set_line_width (marks->cr, gb_marks_pixels (marks, pixels + 2.5));
  cairo_stroke_preserve (marks->cr);
  gb_paint_set_colour (marks->cr, colour, opacity);
  cairo_set_line_width (marks->cr, gb_marks_pixels (marks, pixels));
  cairo_stroke (marks->cr);
}

static void
trace_box (cairo_t *cr, GbBox box)
{
  GbVec size = gb_box_size (box);

  cairo_rectangle (cr, box.min.x, box.min.y, size.x, size.y);
}

static void
paint_band (const GbMarks *marks, GbBox band, GbHue hue)
{
  trace_box (marks->cr, band);
  gb_paint_set_colour (marks->cr, marks->theme->hues[hue], 0.15);
  cairo_fill_preserve (marks->cr);
  gb_paint_set_colour (marks->cr, marks->theme->hues[hue], 1);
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

static GbBox
enclose (const GbMarks *marks, const GPtrArray *gizmos)
{
  const GbSettings *settings = gb_board_get_settings (gb_document_get_board (marks->document));
  GbBox all = GB_BOX_EMPTY;

  for (guint i = 0; i < gizmos->len; i++)
    all = gb_box_union (all, ((const GbRecord *) gizmos->pdata[i])->id == GB_ID_OUTER_WALLS
                               ? gb_box_grow (gb_settings_get_box (settings), GB_FRAME_THICKNESS)
                               : gb_gizmo_get_bounds (gizmos->pdata[i]));
  return all;
}

/* A group is as large as the clip, which therefore saves most of its cost. */
static void
push_group_around (const GbMarks *marks, const GPtrArray *gizmos)
{
  cairo_save (marks->cr);
  trace_box (marks->cr, gb_box_grow (enclose (marks, gizmos),
                                     0.5 + gb_marks_pixels (marks, HALO_EDGE_PIXELS + 1)));
  cairo_clip (marks->cr);
  cairo_push_group (marks->cr);
}

/* All the edges are painted before any is hollowed, so neighbours share one halo. */
static void
paint_shared_halo (const GbMarks *marks, const GPtrArray *gizmos, GbHue hue, double opacity)
{
  push_group_around (marks, gizmos);
  gb_paint_set_colour (marks->cr, marks->theme->hues[hue], 1);
  for (guint i = 0; i < gizmos->len; i++) {
    paint_claim (marks, gizmos->pdata[i]);
    cover (marks, gizmos->pdata[i], gb_gizmo_get_start_pose (gizmos->pdata[i]), HALO_EDGE_PIXELS);
  }
  cairo_set_operator (marks->cr, CAIRO_OPERATOR_CLEAR);
  for (guint i = 0; i < gizmos->len; i++)
    cover (marks, gizmos->pdata[i], gb_gizmo_get_start_pose (gizmos->pdata[i]), HALO_GAP_PIXELS);
  paint_group (marks->cr, opacity);
  cairo_restore (marks->cr);
}

static void
mark_set (const GbMarks *marks, const GbIdSet *ids, GbHue hue, double opacity)
{
  const GbIndex *index = gb_document_get_index (marks->document);
  g_autoptr (GPtrArray) traced = g_ptr_array_new ();
  GbBox visible = gb_view_get_visible (marks->view), all = GB_BOX_EMPTY;

  GB_ID_SET_FOR_EACH (id, ids) {
    GbBox bounds = gb_places_get_bounds (index->places, id);

    /* A halo and a claim reach beyond the bounds, so a few gizmos are traced wherever they are. */
    if (gb_id_set_count (ids) > MAX_TRACED && !gb_box_meets (bounds, visible))
      continue;
    all = gb_box_union (all, bounds);
    if (traced->len <= MAX_TRACED && gb_board_get_gizmo (index->board, id) != NULL)
      g_ptr_array_add (traced, (gpointer) gb_board_get_gizmo (index->board, id));
  }
  if (traced->len > MAX_TRACED)
    paint_band (marks, all, hue);
  else if (traced->len > 0)
    paint_shared_halo (marks, traced, hue, opacity);
}

void
gb_marks_paint_selection (const GbMarks *marks, const GbFeedback *feedback)
{
  const GbIdSet *selection = gb_document_get_selection (marks->document);
  g_autoptr (GbIdSet) hovered = gb_id_set_new_single (feedback->hovered);

  mark_set (marks, hovered, GB_HUE_BLUE, 0.45);
  mark_set (marks, feedback->caught, GB_HUE_BLUE, 0.8);
  mark_set (marks, gb_document_get_members (marks->document), GB_HUE_BLUE, 0.6);
  mark_set (marks, selection, GB_HUE_BLUE, 1);
  mark_set (marks, feedback->warned, GB_HUE_RED, 1);
}

static void
paint_cross (const GbMarks *marks, GbVec centre)
{
  cairo_t *cr = marks->cr;
  double arm = gb_marks_pixels (marks, 6);

  cairo_move_to (cr, centre.x - arm, centre.y - arm);
  cairo_line_to (cr, centre.x + arm, centre.y + arm);
  cairo_move_to (cr, centre.x + arm, centre.y - arm);
  cairo_line_to (cr, centre.x - arm, centre.y + arm);
  gb_marks_stroke (marks, marks->theme->hues[GB_HUE_RED], 3, 1);
}

static void
paint_ghosts (const GbMarks *marks, const GPtrArray *ghosts)
{
  push_group_around (marks, ghosts);
  for (guint i = 0; i < ghosts->len; i++) {
    const GbGizmo *ghost = ghosts->pdata[i];

    paint_claim (marks, ghost);
    gb_paint_gizmo (marks->cr, marks->theme, ghost, gb_gizmo_get_start_pose (ghost));
  }
  paint_group (marks->cr, 0.6);
  cairo_restore (marks->cr);
}

void
gb_marks_paint_feedback (const GbMarks *marks, const GbFeedback *feedback, const GbPointer *pointer)
{
  const GError *refusal = feedback->refusal;
  GbVec place;

  if (feedback->ghosts->len > 0)
    paint_ghosts (marks, feedback->ghosts);
  if (feedback->band.min.x <= feedback->band.max.x)
    paint_band (marks, feedback->band, GB_HUE_BLUE);
  if (refusal != NULL && feedback->ghosts->len > 0)
    paint_cross (marks, gb_box_centre (enclose (marks, feedback->ghosts)));
  if (pointer == NULL)
    return;
  place =
    gb_vec (pointer->point.x, pointer->point.y - gb_marks_pixels (marks, CAPTION_RISE_PIXELS));
  if (refusal != NULL)
    gb_marks_paint_caption (marks, place, refusal->message, GB_TAG_ERROR);
  else if (feedback->readout != NULL)
    gb_marks_paint_caption (marks, place, feedback->readout, GB_TAG_SOLID);
}
