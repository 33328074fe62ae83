#include "render/stage.h"

#include "render/halo.h"
#include "render/paint.h"

#define MIN_GRID_SPACING_PIXELS 8

/* The pool of light is painted this small and stretched, since a radial gradient is slow. */
#define POOL_SIDE 24

static void
paint_image (const GbStage *stage, cairo_t *cr)
{
  const GbSettings *settings = stage->settings;
  GbBitmap *bitmap = gb_artwork_get_bitmap (stage->artwork, settings->backdrop);
  GbBox board = gb_settings_get_box (settings), tile = board;

  if (bitmap != NULL && settings->backdrop_fit == GB_BACKDROP_TILED) {
    GbVec size = gb_bitmap_get_size (bitmap);

    tile.max = gb_vec_scale (size, settings->tile_width / size.x);
  }
  gb_bitmap_paint (bitmap, cr, tile, board);
}

static void
set_pool_source (const GbTheme *theme, cairo_t *cr)
{
  const double middle = POOL_SIDE / 2.0;
  cairo_pattern_t *gradient =
    cairo_pattern_create_radial (middle, 0.8 * middle, 0, middle, middle, 1.3 * middle);

  gb_paint_add_stop (gradient, 0.1, theme->table, 1);
  gb_paint_add_stop (gradient, 1, theme->table_edge, 1);
  gb_paint_take_source (cr, gradient);
}

/* Stretching a small picture of the gradient is quicker than working it out for every pixel. */
static void
set_pool_picture_source (const GbTheme *theme, cairo_t *cr)
{
  cairo_surface_t *pool =
    cairo_surface_create_similar (cairo_get_target (cr), CAIRO_CONTENT_COLOR, POOL_SIDE, POOL_SIDE);
  cairo_t *pool_cr = cairo_create (pool);

  set_pool_source (theme, pool_cr);
  cairo_paint (pool_cr);
  cairo_destroy (pool_cr);
  cairo_set_source_surface (cr, pool, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_surface_destroy (pool);
}

static void
paint_cloth (const GbTheme *theme, cairo_t *cr, GbBox board)
{
  cairo_save (cr);
  cairo_scale (cr, board.max.x / POOL_SIDE, board.max.y / POOL_SIDE);

  /* SVG cannot pad a picture, and Cairo 1.18 would turn the whole board into pixels. */
  if (cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_SVG)
    set_pool_source (theme, cr);
  else
    set_pool_picture_source (theme, cr);
  cairo_rectangle (cr, 0, 0, POOL_SIDE, POOL_SIDE);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* Lines are one device pixel wide and lie on device pixels, so they are sharp at any scale. */
static void
paint_grid (const GbStage *stage, cairo_t *cr, GbBox board, double opacity)
{
  const GbView *view = stage->view;
  double pixel = 1.0 / view->device_scale;
  GbVec min = gb_view_to_pixels (view, board.min), max = gb_view_to_pixels (view, board.max);
  int step = 1;

  min = gb_vec (CLAMP (min.x, 0, view->width), CLAMP (min.y, 0, view->height));
  max = gb_vec (CLAMP (max.x, 0, view->width), CLAMP (max.y, 0, view->height));
  while (step * view->scale < MIN_GRID_SPACING_PIXELS)
    step *= 5;
  for (int line = step; line < MAX (board.max.x, board.max.y); line += step) {
    GbVec at = gb_view_to_pixels (view, gb_vec (line, line));

    if (at.x >= min.x && at.x < max.x)
      cairo_rectangle (cr, floor (at.x / pixel) * pixel, min.y, pixel, max.y - min.y);
    if (at.y >= min.y && at.y < max.y)
      cairo_rectangle (cr, min.x, floor (at.y / pixel) * pixel, max.x - min.x, pixel);
  }
  gb_paint_set_colour (cr, stage->theme->grid, opacity);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
  cairo_fill (cr);
}

/* The walls' halo, as a gradient from each side of the box. */
static void
paint_wall_halo (const GbTheme *theme, cairo_t *cr, GbBox box, double reach)
{
  const GbVec corners[] = { box.min, { box.max.x, box.min.y }, box.max, { box.min.x, box.max.y } };

  for (int side = 0; side < 4; side++) {
    GbVec from = corners[side], to = corners[(side + 1) % 4];
    GbVec far = gb_vec_step (from, gb_vec_perp (gb_vec_unit (gb_vec_sub (to, from))), reach);
    cairo_pattern_t *gradient = cairo_pattern_create_linear (from.x, from.y, far.x, far.y);

    gb_halo_add_stops (gradient, theme->halo != GB_COLOUR_OF_THEME ? theme->halo : theme->frame,
                       theme->halo_strength);
    gb_paint_take_source (cr, gradient);
    cairo_rectangle (cr, far.x, far.y, to.x - far.x, to.y - far.y);
    cairo_fill (cr);
  }
}

static void
paint_walls (const GbStage *stage, cairo_t *cr, GbBox board)
{
  const GbTheme *theme = stage->theme;
  double thickness = MAX (GB_FRAME_THICKNESS, GB_MIN_FRAME_PIXELS / stage->view->scale);
  GbBox middle = gb_box_grow (board, thickness / 2);
  const GbVertex corners[] = { { middle.min },
                               { { middle.max.x, middle.min.y } },
                               { middle.max },
                               { { middle.min.x, middle.max.y } },
                               { middle.min } };
  g_autofree GbPath *path = g_malloc (sizeof (GbPath) + sizeof corners);
  GbShape walls;

  path->n_vertices = G_N_ELEMENTS (corners);
  memcpy (path->vertices, corners, sizeof corners);
  walls = gb_shape_stroke (path, thickness / 2);
  cairo_save (cr);
  gb_view_apply (stage->view, cr);
  gb_paint_figure (&(GbBrush){ cr, theme, GB_FRAME_IDENTITY, theme->frame }, GB_ROLE_SOLID, &walls);
  cairo_restore (cr);
}

void
gb_stage_paint_table (const GbStage *stage, cairo_t *cr)
{
  const GbSettings *settings = stage->settings;
  GbBox board = gb_settings_get_box (settings);
  gboolean has_image = !gb_reference_is_empty (settings->backdrop);
  double ruling = has_image ? 0 : stage->theme->ruling;

  if (stage->world == NULL)
    ruling = has_image ? 0.4 : 1;
  gb_paint_set_colour (cr, stage->theme->surround, 1);
  cairo_paint (cr);

  cairo_save (cr);
  gb_view_apply (stage->view, cr);
  paint_cloth (stage->theme, cr, board);
  if (has_image)
    paint_image (stage, cr);
  if (stage->theme->halo_reach > 0)
    paint_wall_halo (stage->theme, cr, board, stage->theme->halo_reach);
  cairo_restore (cr);
  if (ruling > 0)
    paint_grid (stage, cr, board, ruling);
  paint_walls (stage, cr, board);
}
