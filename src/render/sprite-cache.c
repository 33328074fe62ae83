#include "render/sprite-cache.h"

#define MAX_CACHED_PIXELS (16 << 20)

/* What a sprite costs besides its pixels. */
#define OVERHEAD_PIXELS 256

/* Spinners and plungers keep making looks that never come again. */
#define FRAMES_PER_SWEEP 120

struct GbSprites {
  GHashTable *by_key;
  gsize n_pixels;
  guint n_frames;
};

static void
sprite_free (GbSprite *sprite)
{
  cairo_pattern_destroy (sprite->pattern);
  g_free (sprite);
}

GbSprites *
gb_sprites_new (void)
{
  GbSprites *sprites = g_new0 (GbSprites, 1);

  sprites->by_key =
    g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, (GDestroyNotify) sprite_free);
  return sprites;
}

void
gb_sprites_free (GbSprites *sprites)
{
  g_hash_table_unref (sprites->by_key);
  g_free (sprites);
}

void
gb_sprites_forget (GbSprites *sprites)
{
  g_hash_table_remove_all (sprites->by_key);
  sprites->n_pixels = 0;
}

void
gb_sprites_age (GbSprites *sprites)
{
  GHashTableIter iter;
  GbSprite *sprite;

  if (++sprites->n_frames % FRAMES_PER_SWEEP != 0)
    return;
  g_hash_table_iter_init (&iter, sprites->by_key);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &sprite)) {
    if (sprite->was_used) {
      sprite->was_used = FALSE;
    } else {
      sprites->n_pixels -= sprite->n_pixels + OVERHEAD_PIXELS;
      g_hash_table_iter_remove (&iter);
    }
  }
}

gboolean
gb_sprites_get (GbSprites *sprites, guint64 key, guint64 edition, GbSprite **found)
{
  GbSprite *sprite = g_hash_table_lookup (sprites->by_key, &key);

  if (sprite != NULL && sprite->edition == edition) {
    sprite->was_used = TRUE;
    *found = sprite;
    return TRUE;
  }
  if (sprite != NULL)
    sprites->n_pixels -= sprite->n_pixels + OVERHEAD_PIXELS;
  *found = g_new (GbSprite, 1);
  **found = (GbSprite){ key, edition, .was_used = TRUE };
  if (sprites->n_pixels > MAX_CACHED_PIXELS)
    gb_sprites_forget (sprites);
  sprites->n_pixels += OVERHEAD_PIXELS;
  g_hash_table_replace (sprites->by_key, &(*found)->key, *found);
  return FALSE;
}

cairo_t *
gb_sprites_begin (GbSprites *sprites, GbSprite *sprite, GbBox bounds, double scale)
{
  GbVec corner = { floor (bounds.min.x * scale), floor (bounds.min.y * scale) };
  int width = (int) (ceil (bounds.max.x * scale) - corner.x);
  int height = (int) (ceil (bounds.max.y * scale) - corner.y);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);

  sprite->pattern = cairo_pattern_create_for_surface (surface);
  cairo_pattern_set_filter (sprite->pattern, CAIRO_FILTER_BILINEAR);
  cairo_surface_destroy (surface);
  sprite->scale = scale;
  sprite->corner = corner;
  sprite->n_pixels = (gsize) width * (gsize) height;
  sprites->n_pixels += sprite->n_pixels;

  cairo_translate (cr, -corner.x, -corner.y);
  cairo_scale (cr, scale, scale);
  return cr;
}
