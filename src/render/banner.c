#include "render/banner.h"

#include "render/paint.h"

/* A narrow board lends it some of the surround. */
#define MIN_WIDTH_PIXELS 240
#define MAX_WIDTH_PIXELS 720

/* It is painted as a display would be, whose height is so many L. */
#define HEIGHT 1.6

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
gb_banner_paint (cairo_t *cr, const GbStage *stage)
{
  const GbWorld *world = stage->world;
  const GbBrush brush = { cr, stage->theme, GB_FRAME_IDENTITY, stage->theme->hues[GB_HUE_PURPLE] };
  g_autofree char *text = NULL;
  GbBox pixels, box;
  GbLook look;

  if (gb_world_get_banner (world) == NULL)
    return;
  text = gb_world_expand_text (world, gb_world_get_banner (world));
  pixels =
    place (stage->view, gb_settings_get_box (gb_board_get_settings (gb_world_get_board (world))));
  box = gb_box_sized (HEIGHT * gb_box_size (pixels).x / gb_box_size (pixels).y, HEIGHT);
  look = (GbLook){ .label = { text, gb_box_grow (box, -HEIGHT / 5), GB_ROLE_GLOW } };
  gb_look_add (&look, GB_ROLE_PANEL, gb_shape_box (box, HEIGHT / 5));

  cairo_save (cr);
  cairo_translate (cr, pixels.min.x, pixels.min.y);
  cairo_scale (cr, gb_box_size (pixels).y / HEIGHT, gb_box_size (pixels).y / HEIGHT);
  gb_paint_look (&brush, &look, NULL);
  cairo_restore (cr);
}
