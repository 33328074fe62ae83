#include "render/stage.h"

#include "render/paint.h"

static void
paint_image (const GbStage *stage, cairo_t *cr, const GbSettings *settings)
{
  GbBitmap *bitmap = gb_artwork_get_bitmap (stage->artwork, settings->backdrop);
  GbBox board = gb_settings_get_box (settings), tile = board;

  if (bitmap != NULL && settings->backdrop_fit == GB_BACKDROP_TILED) {
    GbVec size = gb_bitmap_get_size (bitmap);

    tile.max = gb_vec_scale (size, settings->tile_width / size.x);
  }
  gb_bitmap_paint (bitmap, cr, tile, board);
}

void
gb_stage_paint_table (const GbStage *stage, cairo_t *cr, const GbSettings *settings)
{
  GbShape board = gb_shape_box (gb_settings_get_box (settings), 0);

  cairo_save (cr);
  gb_view_apply (stage->view, cr);
  gb_paint_set_colour (cr, stage->theme->surround, 1);
  cairo_paint (cr);
  gb_paint_set_colour (cr, stage->theme->frame, 1);
  gb_paint_shape (cr, &board, GB_FRAME_IDENTITY,
                  MAX (GB_FRAME_THICKNESS, GB_MIN_FRAME_PIXELS / stage->view->scale));
  gb_paint_set_colour (cr, stage->theme->table, 1);
  gb_paint_shape (cr, &board, GB_FRAME_IDENTITY, 0);
  if (!gb_reference_is_empty (settings->backdrop))
    paint_image (stage, cr, settings);
  cairo_restore (cr);
}
