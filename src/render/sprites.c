#include "render/sprites.h"

#include "render/paint.h"

#define PHASES 4

/* In pixels. Text and images cost more to paint than figures do. */
#define MAX_PLAIN_SIDE 128
#define MAX_ADORNED_SIDE 512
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

void
gb_sprites_forget (GbSprites *sprites)
{
  g_hash_table_remove_all (sprites->by_key);
  sprites->n_pixels = 0;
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
hash_text (guint64 hash, const char *text)
{
  for (const char *byte = text; byte != NULL && *byte != '\0'; byte++)
    hash = stir (hash, *byte);
  return stir (hash, 0);
}

static guint64
hash_box (guint64 hash, GbBox box)
{
  return stir (stir (stir (stir (hash, box.min.x), box.min.y), box.max.x), box.max.y);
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
  if (look->image.name != NULL)
    hash = hash_box (hash_text (hash, look->image.name), look->image.box);
  if (look->label.text != NULL) {
    hash = hash_text (hash_text (hash, look->label.text), look->label.font);
    hash = hash_box (stir (stir (hash, look->label.role), look->label.align), look->label.box);
  }
  return hash;
}

static double
get_device_pixels_per_length (const GbStage *stage)
{
  return stage->view->scale * stage->view->device_scale;
}

/* The frame's origin is the offset within a pixel, in L. */
static void
paint_sprite (GbSprites *sprites, Sprite *sprite, const GbStage *stage, const GbLook *look,
              GbFrame frame, GbColour colour)
{
  double scale = get_device_pixels_per_length (stage);
  GbBox bounds = gb_paint_get_bounds (look, frame);
  gboolean is_plain = look->image.name == NULL && look->label.text == NULL;
  cairo_surface_t *surface;
  cairo_t *cr;
  int width, height;

  if (MAX (gb_box_size (bounds).x, gb_box_size (bounds).y) * scale
      > (is_plain ? MAX_PLAIN_SIDE : MAX_ADORNED_SIDE))
    return;
  sprite->corner = gb_vec (floor (bounds.min.x * scale), floor (bounds.min.y * scale));
  width = (int) (ceil (bounds.max.x * scale) - sprite->corner.x);
  height = (int) (ceil (bounds.max.y * scale) - sprite->corner.y);

  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cr = cairo_create (surface);
  cairo_translate (cr, -sprite->corner.x, -sprite->corner.y);
  cairo_scale (cr, scale, scale);
  gb_paint_look (cr, look, frame, colour, stage->artwork);
  cairo_destroy (cr);
  sprite->pattern = cairo_pattern_create_for_surface (surface);
  cairo_surface_destroy (surface);
  sprites->n_pixels += (gsize) width * (gsize) height;
}

static const Sprite *
get_sprite (GbSprites *sprites, const GbStage *stage, const GbLook *look, GbFrame frame,
            GbColour colour)
{
  double scale = get_device_pixels_per_length (stage);
  guint64 key =
    stir (stir (stir (stir (stir (stir (0, scale), colour), frame.origin.x), frame.origin.y),
                frame.axis.x),
          frame.axis.y);
  Sprite *sprite;

  key = hash_look (key, look);
  sprite = g_hash_table_lookup (sprites->by_key, &key);
  if (sprite != NULL)
    return sprite;

  if (sprites->n_pixels > MAX_CACHED_PIXELS)
    gb_sprites_forget (sprites);
  sprite = g_new0 (Sprite, 1);
  sprite->key = key;
  paint_sprite (sprites, sprite, stage, look, frame, colour);
  sprites->n_pixels += OVERHEAD_PIXELS;
  g_hash_table_insert (sprites->by_key, &sprite->key, sprite);
  return sprite;
}

/* A dot, since a shaded sphere looks the same however it turns. */
static void
paint_spin_mark (const GbActor *actor, cairo_t *cr, const GbView *view)
{
  double radius = actor->radians != 0 ? ((const GbTranslatable *) actor->gizmo)->radius : 0;
  GbVec at;

  if (radius * view->scale < 4)
    return;
  at = gb_view_to_pixels (view, gb_vec_step (actor->frame.origin,
                                             gb_vec (cos (actor->radians), sin (actor->radians)),
                                             0.6 * radius));
  cairo_set_source_rgba (cr, 0, 0, 0, 0.45 * actor->opacity);
  cairo_arc (cr, at.x, at.y, 0.2 * radius * view->scale, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
paint_look (const GbActor *actor, cairo_t *cr, const GbStage *stage, const GbLook *look)
{
  cairo_save (cr);
  if (actor->opacity < 1) {
    gb_view_clip (stage->view, cr, gb_paint_get_bounds (look, actor->frame));
    cairo_push_group (cr);
    cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  }
  gb_view_apply (stage->view, cr);
  gb_paint_look (cr, look, actor->frame,
                 gb_paint_get_colour (stage->theme, actor->gizmo, actor->glow), stage->artwork);
  if (actor->opacity < 1) {
    cairo_pop_group_to_source (cr);
    cairo_paint_with_alpha (cr, actor->opacity);
  }
  cairo_restore (cr);
}

/* Returns FALSE if the look is too large to have a sprite. */
static gboolean
stamp (GbSprites *sprites, cairo_t *cr, const GbStage *stage, const GbActor *actor,
       const GbLook *look)
{
  const GbView *view = stage->view;
  GbVec exact =
    gb_vec_scale (gb_view_to_pixels (view, actor->frame.origin), view->device_scale * PHASES);
  GbVec nearest = { floor (exact.x + 0.5) / PHASES, floor (exact.y + 0.5) / PHASES };
  GbVec pixel = { floor (nearest.x), floor (nearest.y) };
  GbFrame frame = { gb_vec_scale (gb_vec_sub (nearest, pixel),
                                  1 / get_device_pixels_per_length (stage)),
                    actor->frame.axis };
  const Sprite *sprite = get_sprite (sprites, stage, look, frame,
                                     gb_paint_get_colour (stage->theme, actor->gizmo, actor->glow));
  cairo_matrix_t matrix;

  if (sprite->pattern == NULL)
    return FALSE;
  pixel = gb_vec_add (pixel, sprite->corner);
  cairo_matrix_init (&matrix, view->device_scale, 0, 0, view->device_scale, -pixel.x, -pixel.y);
  cairo_pattern_set_matrix (sprite->pattern, &matrix);
  cairo_set_source (cr, sprite->pattern);
  cairo_paint_with_alpha (cr, actor->opacity);
  return TRUE;
}

void
gb_sprites_draw (GbSprites *sprites, cairo_t *cr, const GbStage *stage, const GbActor *actor)
{
  g_autofree char *text = NULL;
  GbLook look;

  gb_gizmo_get_look (actor->gizmo, actor->state, &look);
  if (look.label.text != NULL && stage->world != NULL) {
    text = gb_world_expand_text (stage->world, look.label.text);
    look.label.text = text;
  }
  if (sprites == NULL || actor->is_turning || !stamp (sprites, cr, stage, actor, &look))
    paint_look (actor, cr, stage, &look);
  paint_spin_mark (actor, cr, stage->view);
}
