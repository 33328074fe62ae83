#include "render/artwork.h"

#include "model/limits.h"
#include "model/names.h"

/* A small file can hold many huge blank images. Once this is passed, the rest count as broken. */
#define MAX_DECODED_PIXELS (2.0 * GB_MAX_IMAGE_SIDE * GB_MAX_IMAGE_SIDE)

typedef struct {
  const GbResource *resource;
  gboolean was_decoded;
  GbBitmap *bitmap;
  GbFont *font;
} Piece;

struct GbArtwork {
  GHashTable *pieces; /* by name */
};

gboolean
gb_artwork_check (GbResourceType type, GBytes *data, GError **error)
{
  g_autoptr (GbBitmap) bitmap = type == GB_RESOURCE_IMAGE ? gb_bitmap_new (data, error) : NULL;
  g_autoptr (GbFont) font = type == GB_RESOURCE_FONT ? gb_font_new (data, error) : NULL;

  return bitmap != NULL || font != NULL;
}

static void
piece_free (Piece *piece)
{
  g_clear_pointer (&piece->bitmap, gb_bitmap_free);
  g_clear_pointer (&piece->font, gb_font_free);
  gb_record_unref (&piece->resource->record);
  g_free (piece);
}

static const GbResource *
as_artwork (const GbRecord *record)
{
  const GbResource *resource = gb_record_as_resource (record);

  return resource != NULL && gb_resource_get_type (resource) != GB_RESOURCE_SOUND ? resource : NULL;
}

static gboolean
add (GbArtwork *artwork, const GbRecord *record)
{
  Piece *piece;

  if (as_artwork (record) == NULL)
    return FALSE;
  piece = g_new0 (Piece, 1);
  piece->resource = as_artwork (gb_record_ref (record));
  g_hash_table_replace (artwork->pieces, piece->resource->name, piece);
  return TRUE;
}

GbArtwork *
gb_artwork_new (const GbBoard *board)
{
  GbArtwork *artwork = g_new (GbArtwork, 1);

  artwork->pieces =
    g_hash_table_new_full (gb_name_hash, g_str_equal, NULL, (GDestroyNotify) piece_free);
  GB_BOARD_FOR_EACH (record, board)
    add (artwork, record);
  return artwork;
}

void
gb_artwork_free (GbArtwork *artwork)
{
  g_hash_table_unref (artwork->pieces);
  g_free (artwork);
}

gboolean
gb_artwork_apply (GbArtwork *artwork, const GbChange *change)
{
  gboolean affected = FALSE;

  for (guint i = 0; i < gb_change_get_length (change); i++) {
    const GbResource *before = as_artwork (gb_change_get_edit (change, i)->before);

    if (before != NULL)
      affected |= g_hash_table_remove (artwork->pieces, before->name);
  }
  for (guint i = 0; i < gb_change_get_length (change); i++)
    affected |= add (artwork, gb_change_get_edit (change, i)->after);
  return affected;
}

static double
count_decoded_pixels (const GbArtwork *artwork)
{
  GHashTableIter iter;
  const Piece *piece;
  double n_pixels = 0;

  g_hash_table_iter_init (&iter, artwork->pieces);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &piece))
    if (piece->bitmap != NULL)
      n_pixels += gb_bitmap_get_size (piece->bitmap).x * gb_bitmap_get_size (piece->bitmap).y;
  return n_pixels;
}

static const Piece *
get_decoded (GbArtwork *artwork, const char *name)
{
  static const Piece missing = { 0 };
  Piece *piece =
    artwork != NULL && name != NULL ? g_hash_table_lookup (artwork->pieces, name) : NULL;

  if (piece == NULL)
    return &missing;
  if (piece->was_decoded)
    return piece;
  piece->was_decoded = TRUE;
  if (gb_resource_get_type (piece->resource) == GB_RESOURCE_FONT)
    piece->font = gb_font_new (piece->resource->data, NULL);
  else if (count_decoded_pixels (artwork) < MAX_DECODED_PIXELS)
    piece->bitmap = gb_bitmap_new (piece->resource->data, NULL);
  return piece;
}

GbBitmap *
gb_artwork_get_bitmap (GbArtwork *artwork, const char *name)
{
  return get_decoded (artwork, name)->bitmap;
}

GbFont *
gb_artwork_get_font (GbArtwork *artwork, const char *name)
{
  return get_decoded (artwork, name)->font;
}
