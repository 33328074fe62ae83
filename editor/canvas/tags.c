#include "canvas/tags.h"

#include "render/paint.h"

#include <pango/pangocairo.h>

#define MAX_WIDTH_PIXELS 340
#define NAME_RISE_PIXELS 13

static gboolean
take (GArray *taken, GbBox box)
{
  for (guint i = 0; i < taken->len; i++)
    if (gb_box_meets (g_array_index (taken, GbBox, i), box))
      return FALSE;
  g_array_append_val (taken, box);
  return TRUE;
}

static PangoLayout *
new_layout (cairo_t *cr, const char *text)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold 10px");
  PangoLayout *layout = pango_cairo_create_layout (cr);

  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, MAX_WIDTH_PIXELS * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

static GbColour
get_plate_colour (const GbTheme *theme, GbTagStyle style)
{
  if (style == GB_TAG_ERROR)
    return theme->hues[GB_HUE_RED];
  return style == GB_TAG_SOLID ? theme->ink : theme->table;
}

/* The centre is in pixels from the board's corner. */
static GbVec
push_into_view (const GbView *view, GbVec centre, GbVec half)
{
  GbVec least = gb_vec_sub (half, view->origin);
  GbVec most = gb_vec_sub (gb_vec (view->width, view->height), gb_vec_add (half, view->origin));

  return gb_vec (CLAMP (centre.x, least.x, most.x), CLAMP (centre.y, least.y, most.y));
}

static gboolean
paint (const GbMarks *marks, GbVec place, const char *text, GbTagStyle style, GArray *taken,
       gboolean stays_in_view)
{
  cairo_t *cr = marks->cr;
  const GbTheme *theme = marks->theme;
  GbVec centre = gb_vec_scale (place, marks->view->scale), half;
  g_autoptr (PangoLayout) layout = NULL;
  int width, height;
  gboolean has_room;
  GbBox box;

  cairo_save (cr);
  cairo_scale (cr, gb_marks_pixels (marks, 1), gb_marks_pixels (marks, 1));
  layout = new_layout (cr, text);
  pango_layout_get_pixel_size (layout, &width, &height);
  half = gb_vec (width / 2.0 + 4, height / 2.0 + 1);
  if (stays_in_view)
    centre = push_into_view (marks->view, centre, half);
  box = (GbBox){ gb_vec_sub (centre, half), gb_vec_add (centre, half) };
  has_room = taken == NULL || take (taken, box);
  if (has_room) {
    GbShape plate = gb_shape_box (box, 4);

    /* The border sets it off from a gizmo of its own colour. */
    gb_paint_set_colour (cr, theme->table, style == GB_TAG_ERROR ? 1 : 0);
    gb_paint_shape (cr, &plate, GB_FRAME_IDENTITY, 2);
    gb_paint_set_colour (cr, get_plate_colour (theme, style), 0.9);
    gb_paint_shape (cr, &plate, GB_FRAME_IDENTITY, 0);
    gb_paint_set_colour (cr, style == GB_TAG_PLAIN ? theme->ink : theme->table, 1);
    cairo_translate (cr, centre.x - width / 2.0, centre.y - height / 2.0);
    pango_cairo_update_layout (cr, layout);
    pango_cairo_show_layout (cr, layout);
  }
  cairo_restore (cr);
  return has_room;
}

gboolean
gb_marks_paint_tag (const GbMarks *marks, GbVec place, const char *text, GbTagStyle style,
                    GArray *taken)
{
  return paint (marks, place, text, style, taken,
                gb_box_has (gb_view_get_visible (marks->view), place));
}

void
gb_marks_paint_caption (const GbMarks *marks, GbVec place, const char *text, GbTagStyle style)
{
  paint (marks, place, text, style, NULL, TRUE);
}

void
gb_marks_paint_name (const GbMarks *marks, GbId hovered)
{
  const GbGizmo *gizmo = gb_board_get_gizmo (gb_document_get_board (marks->document), hovered);
  GbBox bounds;

  if (gizmo == NULL || !gb_gizmo_is (gizmo, GB_TRAIT_BUILD_ONLY))
    return;
  bounds = gb_gizmo_get_bounds (gizmo);
  gb_marks_paint_caption (
    marks,
    gb_vec (gb_box_centre (bounds).x, bounds.min.y - gb_marks_pixels (marks, NAME_RISE_PIXELS)),
    gizmo->name, GB_TAG_SOLID);
}
