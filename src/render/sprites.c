#include "render/sprites.h"

#include "render/halo.h"
#include "render/look-hash.h"
#include "render/paint.h"

#define PHASES 4

/* In pixels. Text and images cost more to paint than figures do. */
#define MAX_PLAIN_SIDE 256
#define MAX_ADORNED_SIDE 768

/* A halo is soft, so a large one is painted coarsely and stretched. Scales are in pixels to the L.
 */
#define USUAL_HALO_SIDE 256
#define MAX_HALO_SIDE 1024
#define COARSEST_HALO_SCALE 10
#define LEAST_SCALE_FOR_HALOS 7

/* An actor, ready to draw. */
typedef struct {
  const GbStage *stage;
  const GbActor *actor;
  GbBrush brush;
  GbLook look;
  guint64 look_hash; /* with its text as it was written */
  char *text;        /* as the run fills it in */
  guint64 edition;   /* of that */
} Subject;

static void
subject_clear (Subject *subject)
{
  g_free (subject->text);
}

static void
subject_init (Subject *subject, cairo_t *cr, const GbStage *stage, const GbActor *actor)
{
  subject->stage = stage;
  subject->actor = actor;
  subject->brush = (GbBrush){ cr, stage->theme, actor->frame,
                              gb_paint_get_colour (stage->theme, actor->gizmo), actor->flash };
  subject->text = NULL;
  gb_gizmo_get_look (actor->gizmo, actor->state, &subject->look);
  subject->look_hash = gb_hash_look (&subject->look);
  if (subject->look.label.text != NULL && stage->world != NULL)
    subject->look.label.text = subject->text =
      gb_world_expand_text (stage->world, subject->look.label.text);
  subject->edition = gb_hash_text (0, subject->text);
}

static double
get_device_scale (const GbStage *stage)
{
  return stage->view->scale * stage->view->device_scale;
}

static double
get_longer_side (GbBox box)
{
  return MAX (gb_box_size (box).x, gb_box_size (box).y);
}

static guint64
get_key (const Subject *subject, const GbBrush *brush, guint64 seed)
{
  const double numbers[] = {
    get_device_scale (subject->stage),
    brush->colour,
    brush->flash,
    brush->frame.origin.x,
    brush->frame.origin.y,
    brush->frame.axis.x,
    brush->frame.axis.y,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    seed = gb_hash_stir (seed, numbers[i]);
  return seed ^ subject->look_hash;
}

/* Puts the sprite's origin at a device pixel, and turns it to the axis. */
static void
stamp (const Subject *subject, const GbSprite *sprite, GbVec pixel, GbVec axis)
{
  GbVec turn = gb_vec_scale (axis, sprite->scale / get_device_scale (subject->stage));
  GbVec across = gb_vec_scale (turn, subject->stage->view->device_scale);
  GbVec shift = gb_vec_add (gb_vec_turn_back (pixel, turn), sprite->corner);

  cairo_pattern_set_matrix (sprite->pattern, &(cairo_matrix_t){ across.x, -across.y, across.y,
                                                                across.x, -shift.x, -shift.y });
  cairo_set_source (subject->brush.cr, sprite->pattern);
  cairo_paint_with_alpha (subject->brush.cr, subject->actor->opacity);
}

/* Painting from paths lies between these two. */
static void
begin_paths (const Subject *subject, GbFrame frame, double reach)
{
  cairo_t *cr = subject->brush.cr;

  cairo_save (cr);
  if (subject->actor->opacity < 1) {
    gb_view_clip (subject->stage->view, cr,
                  gb_box_grow (gb_paint_get_bounds (&subject->look, frame), reach));
    cairo_push_group (cr);
    cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  }
  gb_view_apply (subject->stage->view, cr);
}

static void
end_paths (const Subject *subject)
{
  if (subject->actor->opacity < 1) {
    cairo_pop_group_to_source (subject->brush.cr);
    cairo_paint_with_alpha (subject->brush.cr, subject->actor->opacity);
  }
  cairo_restore (subject->brush.cr);
}

/* The phase is the offset within a pixel, in L. */
static const GbSprite *
get_body_sprite (GbSprites *sprites, const Subject *subject, GbVec phase)
{
  gboolean is_plain = subject->look.image.name == NULL && subject->look.label.text == NULL;
  double scale = get_device_scale (subject->stage);
  GbBrush brush = subject->brush;
  GbSprite *sprite;
  GbBox bounds;

  brush.frame.origin = phase;
  if (gb_sprites_get (sprites, get_key (subject, &brush, 0), subject->edition, &sprite))
    return sprite;

  bounds = gb_paint_get_bounds (&subject->look, brush.frame);
  if (get_longer_side (bounds) * scale <= (is_plain ? MAX_PLAIN_SIDE : MAX_ADORNED_SIDE)) {
    brush.cr = gb_sprites_begin (sprites, sprite, bounds, scale);
    gb_paint_look (&brush, &subject->look, subject->stage->artwork);
    cairo_destroy (brush.cr);
  }
  return sprite;
}

/* Returns FALSE if the look is too large to have a sprite. */
static gboolean
stamp_body (GbSprites *sprites, const Subject *subject)
{
  const GbView *view = subject->stage->view;
  GbVec exact = gb_vec_scale (gb_view_to_pixels (view, subject->actor->frame.origin),
                              view->device_scale * PHASES);
  GbVec nearest = { floor (exact.x + 0.5) / PHASES, floor (exact.y + 0.5) / PHASES };
  GbVec pixel = { floor (nearest.x), floor (nearest.y) };
  const GbSprite *sprite = get_body_sprite (
    sprites, subject,
    gb_vec_scale (gb_vec_sub (nearest, pixel), 1 / get_device_scale (subject->stage)));

  if (sprite->pattern != NULL)
    stamp (subject, sprite, pixel, gb_vec (1, 0));
  return sprite->pattern != NULL;
}

void
gb_sprites_draw (GbSprites *sprites, cairo_t *cr, const GbStage *stage, const GbActor *actor)
{
  Subject subject;

  subject_init (&subject, cr, stage, actor);
  if (sprites == NULL || actor->is_turning || !stamp_body (sprites, &subject)) {
    begin_paths (&subject, actor->frame, 0);
    gb_paint_look (&subject.brush, &subject.look, stage->artwork);
    end_paths (&subject);
  }
  subject_clear (&subject);
}

static const GbSprite *
get_halo_sprite (GbSprites *sprites, const Subject *subject, GbHalo halo, GbVec axis, double reach)
{
  double scale = get_device_scale (subject->stage);
  GbBrush brush = subject->brush;
  GbSprite *sprite;
  GbBox bounds;

  brush.frame = (GbFrame){ { 0, 0 }, axis };
  if (gb_sprites_get (sprites, get_key (subject, &brush, 1 + halo), subject->edition, &sprite))
    return sprite;

  bounds = gb_box_grow (gb_paint_get_bounds (&subject->look, brush.frame), reach);
  scale = MIN (scale, MAX (USUAL_HALO_SIDE / get_longer_side (bounds), COARSEST_HALO_SCALE));
  if (get_longer_side (bounds) * scale <= MAX_HALO_SIDE) {
    brush.cr = gb_sprites_begin (sprites, sprite, bounds, scale);
    gb_halo_paint (halo, &brush, &subject->look, subject->stage->artwork);
    cairo_destroy (brush.cr);
  }
  return sprite;
}

/* One that is turning has a single sprite, which is turned with it. */
static gboolean
stamp_halo (GbSprites *sprites, const Subject *subject, GbHalo halo, GbFrame frame, double reach)
{
  const GbView *view = subject->stage->view;
  const GbVec level = { 1, 0 };
  gboolean is_turning = subject->actor->is_turning;
  const GbSprite *sprite =
    get_halo_sprite (sprites, subject, halo, is_turning ? level : frame.axis, reach);
  GbVec pixel = gb_vec_scale (gb_view_to_pixels (view, frame.origin), view->device_scale);

  if (sprite->pattern != NULL)
    stamp (subject, sprite, gb_vec (floor (pixel.x + 0.5), floor (pixel.y + 0.5)),
           is_turning ? frame.axis : level);
  return sprite->pattern != NULL;
}

static void
draw_halo (GbSprites *sprites, const Subject *subject, GbHalo halo)
{
  double reach = gb_halo_get_reach (halo, &subject->brush, &subject->look);
  GbBrush brush = subject->brush;

  brush.frame.origin = gb_vec_add (brush.frame.origin, gb_halo_get_offset (halo, brush.theme));
  if (reach == 0 || (sprites != NULL && stamp_halo (sprites, subject, halo, brush.frame, reach)))
    return;
  begin_paths (subject, brush.frame, reach);
  gb_halo_paint (halo, &brush, &subject->look, subject->stage->artwork);
  end_paths (subject);
}

void
gb_sprites_draw_halos (GbSprites *sprites, cairo_t *cr, const GbStage *stage, const GArray *cast,
                       guint index)
{
  const GbActor *first = &g_array_index (cast, GbActor, index);
  const GbActor *end = &g_array_index (cast, GbActor, cast->len);
  gboolean is_crowded;

  if ((index > 0 && first[-1].depth == first->depth)
      || get_device_scale (stage) < LEAST_SCALE_FOR_HALOS)
    return;
  is_crowded = gb_stage_is_crowded (stage);

  /* They fall on the table, and not on its walls. */
  cairo_save (cr);
  gb_view_clip (stage->view, cr, gb_settings_get_box (stage->settings));
  for (const GbActor *actor = first; actor < end && actor->depth == first->depth; actor++) {
    Subject subject;

    if (is_crowded && (actor->flash > 0 || gb_gizmo_is (actor->gizmo, GB_TRAIT_TRANSLATABLE)))
      continue;
    subject_init (&subject, cr, stage, actor);
    if (actor->flash == 0)
      draw_halo (sprites, &subject, GB_HALO_CAST);
    draw_halo (sprites, &subject, GB_HALO_BLOOM);
    subject_clear (&subject);
  }
  cairo_restore (cr);
}

void
gb_sprites_draw_cast (GbSprites *sprites, cairo_t *cr, const GbStage *stage, const GArray *cast)
{
  for (guint i = 0; i < cast->len; i++) {
    gb_sprites_draw_halos (sprites, cr, stage, cast, i);
    gb_sprites_draw (sprites, cr, stage, &g_array_index (cast, GbActor, i));
  }
}
