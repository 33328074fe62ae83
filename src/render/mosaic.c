#include "render/mosaic.h"

/* In device pixels. Long rows are quicker to copy. */
#define TILE_WIDTH 640
#define TILE_HEIGHT 128

#define MAX_STALE_PARTS 16

/* So that a view that sways to and fro paints nothing twice. */
#define SPARE_PIXELS 256

struct GbMosaic {
  double scale;
  int device_scale;
  int width, height; /* of each, in logical pixels */
  GPtrArray *all;
  GPtrArray *cover;

  GbView last_view;
  cairo_surface_t *joined; /* all of that view, or NULL */
};

static void
tile_free (GbTile *tile)
{
  cairo_surface_destroy (tile->image);
  g_array_unref (tile->stale);
  g_free (tile);
}

GbMosaic *
gb_mosaic_new (const GbView *view)
{
  GbMosaic *mosaic = g_new (GbMosaic, 1);

  *mosaic = (GbMosaic){ view->scale,
                        view->device_scale,
                        TILE_WIDTH / view->device_scale,
                        TILE_HEIGHT / view->device_scale,
                        g_ptr_array_new_with_free_func ((GDestroyNotify) tile_free),
                        g_ptr_array_new () };
  return mosaic;
}

void
gb_mosaic_free (GbMosaic *mosaic)
{
  cairo_surface_destroy (mosaic->joined);
  g_ptr_array_unref (mosaic->cover);
  g_ptr_array_unref (mosaic->all);
  g_free (mosaic);
}

gboolean
gb_mosaic_suit (const GbMosaic *mosaic, const GbView *view)
{
  return mosaic->scale == view->scale && mosaic->device_scale == view->device_scale;
}

static void
spoil_tile (GbTile *tile, GbBox part)
{
  GbBox whole = gb_box_sized (tile->view.width, tile->view.height);
  GbBox pixels = gb_view_get_pixels (&tile->view, part);

  if (pixels.min.x >= pixels.max.x || pixels.min.y >= pixels.max.y)
    return;
  if (tile->stale->len >= MAX_STALE_PARTS || gb_box_covers (pixels, whole)) {
    g_array_set_size (tile->stale, 0);
    pixels = whole;
  }
  g_array_append_val (tile->stale, pixels);
}

void
gb_mosaic_spoil (GbMosaic *mosaic, GbBox part)
{
  for (guint i = 0; i < mosaic->all->len; i++)
    spoil_tile (mosaic->all->pdata[i], part);
}

static cairo_surface_t *
create_image (const GbView *view)
{
  cairo_surface_t *image = cairo_image_surface_create (
    CAIRO_FORMAT_RGB24, view->width * view->device_scale, view->height * view->device_scale);

  cairo_surface_set_device_scale (image, view->device_scale, view->device_scale);
  return image;
}

/* The corner is in logical pixels from the board's. */
static GbTile *
get_tile (GbMosaic *mosaic, GbVec corner)
{
  GbVec origin = gb_vec_scale (corner, -1);
  GbBox whole = gb_box_sized (mosaic->width, mosaic->height);
  GbTile *tile;

  for (guint i = 0; i < mosaic->all->len; i++)
    if (gb_vec_equal (((GbTile *) mosaic->all->pdata[i])->view.origin, origin))
      return mosaic->all->pdata[i];

  tile = g_new (GbTile, 1);
  *tile = (GbTile){ { mosaic->width, mosaic->height, mosaic->device_scale, mosaic->scale, origin },
                    NULL,
                    TRUE,
                    g_array_new (FALSE, FALSE, sizeof (GbBox)) };
  tile->image = create_image (&tile->view);
  g_array_append_val (tile->stale, whole);
  g_ptr_array_add (mosaic->all, tile);
  return tile;
}

static int
compare_distance (const GbTile *const *a, const GbTile *const *b, const GbVec *point)
{
  double first = gb_vec_distance (gb_box_centre (gb_view_get_visible (&(*a)->view)), *point);
  double second = gb_vec_distance (gb_box_centre (gb_view_get_visible (&(*b)->view)), *point);

  return (first > second) - (first < second);
}

GPtrArray *
gb_mosaic_cover (GbMosaic *mosaic, const GbView *view)
{
  GbBox near = gb_box_grow (gb_view_get_visible (view), SPARE_PIXELS / mosaic->scale);
  GbVec middle = gb_box_centre (near);
  int left = (int) floor (-view->origin.x / mosaic->width) * mosaic->width;
  int top = (int) floor (-view->origin.y / mosaic->height) * mosaic->height;

  for (guint i = mosaic->all->len; i > 0; i--)
    if (!gb_box_meets (near, gb_view_get_visible (&((GbTile *) mosaic->all->pdata[i - 1])->view)))
      g_ptr_array_remove_index_fast (mosaic->all, i - 1);

  g_ptr_array_set_size (mosaic->cover, 0);
  for (int y = top; y < view->height - view->origin.y; y += mosaic->height)
    for (int x = left; x < view->width - view->origin.x; x += mosaic->width)
      g_ptr_array_add (mosaic->cover, get_tile (mosaic, gb_vec (x, y)));
  g_ptr_array_sort_with_data (mosaic->cover, (GCompareDataFunc) compare_distance, &middle);
  return mosaic->cover;
}

/* Hard edges and padded images leave no seams, even where a display's scale is a fraction. */
void
gb_mosaic_draw (const GbMosaic *mosaic, cairo_t *cr, const GbView *view)
{
  GbBox visible = gb_view_get_visible (view);

  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_translate (cr, view->origin.x, view->origin.y);
  cairo_scale (cr, view->scale / mosaic->scale, view->scale / mosaic->scale);
  for (guint i = 0; i < mosaic->all->len; i++) {
    const GbTile *tile = mosaic->all->pdata[i];
    GbVec corner = gb_vec_scale (tile->view.origin, -1);

    if (tile->is_blank || !gb_box_meets (visible, gb_view_get_visible (&tile->view)))
      continue;
    cairo_set_source_surface (cr, tile->image, corner.x, corner.y);
    cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
    cairo_rectangle (cr, corner.x, corner.y, mosaic->width, mosaic->height);
    cairo_fill (cr);
  }
  cairo_restore (cr);
}

void
gb_mosaic_show (GbMosaic *mosaic, cairo_t *cr, const GbView *view, gboolean was_painted)
{
  const GbView *last = &mosaic->last_view;

  if (was_painted || !gb_vec_equal (view->origin, last->origin) || view->width != last->width
      || view->height != last->height) {
    g_clear_pointer (&mosaic->joined, cairo_surface_destroy);
    mosaic->last_view = *view;
    gb_mosaic_draw (mosaic, cr, view);
    return;
  }
  if (mosaic->joined == NULL) {
    cairo_t *joiner;

    mosaic->joined = create_image (view);
    joiner = cairo_create (mosaic->joined);
    gb_mosaic_draw (mosaic, joiner, view);
    cairo_destroy (joiner);
  }
  cairo_set_source_surface (cr, mosaic->joined, 0, 0);
  cairo_paint (cr);
}
