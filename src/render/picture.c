#include "render/picture.h"

#include "model/error.h"
#include "render/banner.h"
#include "render/paint.h"
#include "render/sprites.h"
#include "render/svg-text.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>

/* Around the walls, in L. */
#define MARGIN 0.2

static void
paint (GbSprites *sprites, cairo_t *cr, const GbView *view, const GbTheme *theme,
       const GbWorld *world)
{
  const GbBoard *board = gb_world_get_board (world);
  g_autoptr (GbArtwork) artwork = gb_artwork_new (board);
  g_autoptr (GArray) cast = gb_cast_new ();
  g_autoptr (GPtrArray) movers = gb_world_find_movers (world, gb_view_get_visible (view));
  const GbStage stage = { view, theme, artwork, gb_board_get_settings (board), world };

  GB_BOARD_FOR_EACH (record, board)
    if (gb_record_as_placed_gizmo (record) != NULL)
      gb_cast_add_scenery (cast, world, record->id);
  gb_cast_add_movers (cast, world, movers, 1);
  gb_cast_add_balls (cast, world, gb_view_get_visible (view), 1);
  gb_cast_sort (cast);

  gb_stage_paint_table (&stage, cr);
  gb_sprites_draw_cast (sprites, cr, &stage, cast);
  gb_banner_paint (cr, &stage);
}

void
gb_picture_paint (cairo_t *cr, const GbView *view, const GbTheme *theme, const GbWorld *world)
{
  paint (NULL, cr, view, theme, world);
}

static GbView
fit_view (GbBox board, int longer_side)
{
  GbVec size = gb_box_size (gb_box_grow (board, GB_FRAME_THICKNESS));
  double length = MAX (size.x, size.y);
  double margin = MAX (MARGIN * longer_side / (length + 2 * MARGIN), GB_MIN_FRAME_PIXELS);

  size = gb_vec_scale (size, (longer_side - 2 * margin) / length);
  return gb_view_fit (board, (int) round (size.x + 2 * margin), (int) round (size.y + 2 * margin),
                      1, margin);
}

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
create_surface (GbPictureFormat format, GByteArray *bytes, int width, int height)
{
  if (format == GB_PICTURE_SVG)
    return cairo_svg_surface_create_for_stream (append_bytes, bytes, width, height);
  if (format == GB_PICTURE_PDF)
    return cairo_pdf_surface_create_for_stream (append_bytes, bytes, width, height);
  return cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
}

GBytes *
gb_picture_encode (const GbWorld *world, const GbTheme *theme, GbPictureFormat format,
                   int longer_side, GError **error)
{
  const GbSettings *settings = gb_board_get_settings (gb_world_get_board (world));
  GbView view = fit_view (gb_settings_get_box (settings), longer_side);
  g_autoptr (GBytes) file = NULL;
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_surface_t *surface = create_surface (format, bytes, view.width, view.height);
  cairo_t *cr = cairo_create (surface);
  GbSprites *sprites = format == GB_PICTURE_PNG ? gb_sprites_new () : NULL;
  cairo_status_t status;

  paint (sprites, cr, &view, theme, world);
  g_clear_pointer (&sprites, gb_sprites_free);
  status = cairo_status (cr);
  cairo_destroy (cr);
  if (status == CAIRO_STATUS_SUCCESS && format == GB_PICTURE_PNG)
    status = cairo_surface_write_to_png_stream (surface, append_bytes, bytes);

  /* A document is written only now. */
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  if (status != CAIRO_STATUS_SUCCESS) {
    g_set_error (error, GB_ERROR, GB_ERROR_LIMIT, _ ("Cannot draw the picture: %s"),
                 cairo_status_to_string (status));
    return NULL;
  }
  file = g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
  return format == GB_PICTURE_SVG ? gb_svg_text_resolve (file, settings->name)
                                  : g_steal_pointer (&file);
}
