#include "render/sprites.h"

#include "render/paint.h"

#define PHASES 4
#define MAX_SPRITE_SIDE 128
#define MAX_CACHED_PIXELS (16 << 20)

/* What a sprite costs besides its pixels. */
#define OVERHEAD_PIXELS 256

typedef struct {
  guint64 key;
  cairo_pattern_t *pattern; /* NULL if the look is too large to be worth keeping */
  GbVec corner;             /* from the frame's origin, in device pixels */
} Sprite;

struct GbSprites {
  GHashTable *by_key;
  gsize n_pixels;
};

static void
sprite_free (Sprite *sprite)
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

static inline guint64
stir (guint64 hash, double number)
{
  guint64 bits;

  memcpy (&bits, &number, sizeof bits);
  hash = (hash ^ bits ^ (bits >> 32)) * 0x9e3779b97f4a7c15;
  return hash ^ (hash >> 29);
}

static guint64
hash_look (guint64 hash, const GbLook *look)
{
  for (const GbFigure *figure = look->figures; figure < look->figures + look->n_figures; figure++) {
    hash = stir (stir (hash, 2.0 * figure->role + figure->shape.filled), figure->shape.radius);
    for (guint i = 0; i < figure->shape.n_vertices; i++) {
      const GbVertex *vertex = gb_shape_get_vertex (&figure->shape, i);

      hash = stir (stir (stir (hash, vertex->point.x), vertex->point.y), vertex->bend_degrees);
    }
  }
  return hash;
}

/* The frame's origin is the offset within a pixel, in L. */
static void
paint_sprite (GbSprites *sprites, Sprite *sprite, const GbLook *look, GbFrame frame,
              GbColour colour, double scale)
{
  GbBox bounds = GB_BOX_EMPTY;
  cairo_surface_t *surface;
  cairo_t *cr;
  int width, height;

  for (guint i = 0; i < look->n_figures; i++)
    bounds = gb_box_union (bounds, gb_shape_get_bounds (&look->figures[i].shape, frame));
  if (MAX (gb_box_size (bounds).x, gb_box_size (bounds).y) * scale > MAX_SPRITE_SIDE)
    return;
  sprite->corner = gb_vec (floor (bounds.min.x * scale), floor (bounds.min.y * scale));
  width = (int) (ceil (bounds.max.x * scale) - sprite->corner.x);
  height = (int) (ceil (bounds.max.y * scale) - sprite->corner.y);

  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cr = cairo_create (surface);
  cairo_translate (cr, -sprite->corner.x, -sprite->corner.y);
  cairo_scale (cr, scale, scale);
  gb_paint_look (cr, look, frame, colour);
  cairo_destroy (cr);
  sprite->pattern = cairo_pattern_create_for_surface (surface);
  cairo_surface_destroy (surface);
  sprites->n_pixels += (gsize) width * (gsize) height;
}

static const Sprite *
get_sprite (GbSprites *sprites, const GbLook *look, GbFrame frame, GbColour colour, double scale)
{
  guint64 key =
    stir (stir (stir (stir (stir (stir (0, scale), colour), frame.origin.x), frame.origin.y),
                frame.axis.x),
          frame.axis.y);
  Sprite *sprite;

  key = hash_look (key, look);
  sprite = g_hash_table_lookup (sprites->by_key, &key);
  if (sprite != NULL)
    return sprite;

  if (sprites->n_pixels > MAX_CACHED_PIXELS) {
    g_hash_table_remove_all (sprites->by_key);
    sprites->n_pixels = 0;
  }
  sprite = g_new0 (Sprite, 1);
  sprite->key = key;
  paint_sprite (sprites, sprite, look, frame, colour, scale);
  sprites->n_pixels += OVERHEAD_PIXELS;
  g_hash_table_insert (sprites->by_key, &sprite->key, sprite);
  return sprite;
}

/* A dot, since a shaded sphere looks the same however it turns. */
static void
paint_spin_mark (const GbActor *actor, cairo_t *cr, const GbView *view)
{
  double radius = ((const GbTranslatable *) actor->gizmo)->radius;
  GbVec at = gb_view_to_pixels (
    view, gb_vec_step (actor->frame.origin, gb_vec (cos (actor->radians), sin (actor->radians)),
                       0.6 * radius));

  if (radius * view->scale < 4)
    return;
  cairo_set_source_rgba (cr, 0, 0, 0, 0.45);
  cairo_arc (cr, at.x, at.y, 0.2 * radius * view->scale, 0, 2 * G_PI);
  cairo_fill (cr);
}

void
gb_actor_paint (const GbActor *actor, cairo_t *cr, const GbView *view, const GbTheme *theme)
{
  GbLook look;

  gb_gizmo_get_look (actor->gizmo, NULL, &look);
  cairo_save (cr);
  gb_view_apply (view, cr);
  gb_paint_look (cr, &look, actor->frame, gb_paint_get_colour (theme, actor->gizmo, actor->glow));
  cairo_restore (cr);
  if (actor->radians != 0)
    paint_spin_mark (actor, cr, view);
}

void
gb_sprites_draw (GbSprites *sprites, cairo_t *cr, const GbView *view, const GbTheme *theme,
                 const GbActor *actor)
{
  double scale = view->scale * view->device_scale;
  GbVec exact =
    gb_vec_scale (gb_view_to_pixels (view, actor->frame.origin), view->device_scale * PHASES);
  GbVec nearest = { floor (exact.x + 0.5) / PHASES, floor (exact.y + 0.5) / PHASES };
  GbVec pixel = { floor (nearest.x), floor (nearest.y) };
  GbFrame frame = { gb_vec_scale (gb_vec_sub (nearest, pixel), 1 / scale), actor->frame.axis };
  const Sprite *sprite;
  cairo_matrix_t matrix;
  GbLook look;

  gb_gizmo_get_look (actor->gizmo, NULL, &look);
  sprite = get_sprite (sprites, &look, frame,
                       gb_paint_get_colour (theme, actor->gizmo, actor->glow), scale);
  if (sprite->pattern == NULL) {
    gb_actor_paint (actor, cr, view, theme);
    return;
  }

  pixel = gb_vec_add (pixel, sprite->corner);
  cairo_matrix_init (&matrix, view->device_scale, 0, 0, view->device_scale, -pixel.x, -pixel.y);
  cairo_pattern_set_matrix (sprite->pattern, &matrix);
  cairo_set_source (cr, sprite->pattern);
  cairo_paint (cr);
  if (actor->radians != 0)
    paint_spin_mark (actor, cr, view);
}
