#include "render/banner.h"

#include "render/paint.h"

#define PLATE_COLOUR 0xff171b30U
#define EDGE_COLOUR 0xff8b96bdU
#define TEXT_COLOUR 0xffffffffU

/* A narrow board lends it some of the surround. */
#define MIN_WIDTH_PIXELS 240
#define MAX_WIDTH_PIXELS 720

/* Over the part of the board that is in view, and above the middle, where most play happens. */
static GbBox
place (const GbView *view, GbBox board)
{
  GbVec min = gb_view_to_pixels (view, board.min), max = gb_view_to_pixels (view, board.max);
  GbBox shown = { { MAX (min.x, 0), MAX (min.y, 0) },
                  { MIN (max.x, view->width), MIN (max.y, view->height) } };
  double width = MIN (CLAMP (0.8 * gb_box_size (shown).x, MIN_WIDTH_PIXELS, MAX_WIDTH_PIXELS),
                      0.9 * view->width);
  GbVec centre = { gb_box_centre (shown).x, shown.min.y + 0.3 * gb_box_size (shown).y };
  GbVec half = { width / 2, width / 14 };

  return (GbBox){ gb_vec_sub (centre, half), gb_vec_add (centre, half) };
}

void
gb_banner_paint (cairo_t *cr, const GbView *view, const GbWorld *world)
{
  g_autofree char *text = NULL;
  GbBox box;
  GbShape plate;
  double margin;

  if (gb_world_get_banner (world) == NULL)
    return;
  text = gb_world_expand_text (world, gb_world_get_banner (world));
  box = place (view, gb_settings_get_box (gb_board_get_settings (gb_world_get_board (world))));
  margin = gb_box_size (box).y / 5;
  plate = gb_shape_box (box, margin);

  gb_paint_set_colour (cr, EDGE_COLOUR, 0.5);
  gb_paint_shape (cr, &plate, GB_FRAME_IDENTITY, 1.5);
  gb_paint_set_colour (cr, PLATE_COLOUR, 0.85);
  gb_paint_shape (cr, &plate, GB_FRAME_IDENTITY, 0);
  gb_paint_set_colour (cr, TEXT_COLOUR, 1);
  gb_font_paint (NULL, cr, text, gb_box_grow (box, -margin), GB_ALIGN_CENTRE);
}
