#include "render/scene.h"

#include "render/backdrop.h"
#include "render/banner.h"
#include "render/flashes.h"
#include "render/floaters.h"
#include "render/halo.h"
#include "render/paint.h"
#include "render/sparks.h"
#include "render/trails.h"

/* With more in view that move or change, only the balls are drawn in every frame. */
#define MAX_LIVE_MOVERS 2000

struct GbScene {
  const GbBoard *board;
  const GbPlaces *places;
  GbArtwork *artwork;
  GbSprites *sprites;
  GbBackdrop *backdrop;
  GArray *cast;
  gboolean is_overview; /* of more than MAX_LIVE_MOVERS */
  GArray *covers;       /* of the actor being drawn */

  /* These are only for show. They follow a run tick by tick, and are no part of its state. */
  guint64 last_tick;
  gboolean is_lively;
  GbFlashes *flashes;
  GbFloaters floaters;
  GbSparks sparks;
  GbTrails trails;
};

GbScene *
gb_scene_new (const GbBoard *board, const GbPlaces *places)
{
  GbScene *scene = g_new0 (GbScene, 1);

  scene->board = board;
  scene->places = places;
  scene->artwork = gb_artwork_new (board);
  scene->sprites = gb_sprites_new ();
  scene->backdrop = gb_backdrop_new (board, places, scene->sprites);
  scene->flashes = gb_flashes_new ();
  scene->cast = gb_cast_new ();
  scene->covers = gb_cast_new ();
  return scene;
}

void
gb_scene_free (GbScene *scene)
{
  g_array_unref (scene->covers);
  g_array_unref (scene->cast);
  gb_flashes_free (scene->flashes);
  gb_backdrop_free (scene->backdrop);
  gb_sprites_free (scene->sprites);
  gb_artwork_free (scene->artwork);
  g_free (scene);
}

static void
clear_effects (GbScene *scene)
{
  gb_flashes_clear (scene->flashes);
  scene->floaters = (GbFloaters){ 0 };
  scene->sparks = (GbSparks){ 0 };
  scene->trails = (GbTrails){ 0 };
}

/* After a jump, what was showing belongs to another moment. */
static void
follow (GbScene *scene, const GbWorld *world, guint n_new_ticks)
{
  if (gb_world_get_ticks (world) != scene->last_tick + n_new_ticks)
    clear_effects (scene);
  scene->last_tick = gb_world_get_ticks (world);
}

void
gb_scene_apply (GbScene *scene, const GbChange *change)
{
  if (gb_artwork_apply (scene->artwork, change)) {
    gb_sprites_forget (scene->sprites);
    gb_backdrop_forget (scene->backdrop);
  }
  gb_backdrop_apply (scene->backdrop, change);
  clear_effects (scene);
}

void
gb_scene_note_tick (GbScene *scene, const GbWorld *world)
{
  follow (scene, world, 1);
  gb_flashes_note_tick (scene->flashes, world, scene->is_lively);
  gb_floaters_note_tick (&scene->floaters, world);
  gb_sparks_note_tick (&scene->sparks, world);
  gb_trails_note_tick (&scene->trails, world);
}

void
gb_scene_set_level (GbScene *scene, int level)
{
  gb_backdrop_set_level (scene->backdrop, level);
}

gboolean
gb_scene_draw_design (GbScene *scene, cairo_t *cr, const GbView *view, const GbTheme *theme)
{
  return gb_backdrop_draw (
    scene->backdrop, cr,
    &(GbStage){ view, theme, scene->artwork, gb_board_get_settings (scene->board) });
}

/* The bounds of a long wall hold a whole crowd of balls, of which it passes over only a few. */
static gboolean
reaches (const GbActor *scenery, GbBox box)
{
  GbVec centre = gb_frame_undo (scenery->frame, gb_box_centre (box));
  double radius = gb_vec_length (gb_box_size (box)) / 2;
  GbLook look;

  gb_gizmo_get_look (scenery->gizmo, scenery->state, &look);
  for (guint i = 0; i < look.n_figures; i++)
    if (gb_shape_get_distance (&look.figures[i].shape, centre) < radius)
      return TRUE;
  return look.label.text != NULL || look.image.name != NULL;
}

/* Notes the scenery in front of the actor, and returns the bounds within which that matters. */
static GbBox
find_covers (GbScene *scene, const GbStage *stage, const GbActor *actor)
{
  g_autoptr (GPtrArray) near = NULL;
  GbLook look;
  GbBox bounds;

  gb_gizmo_get_look (actor->gizmo, actor->state, &look);
  bounds = gb_box_grow (gb_paint_get_bounds (&look, actor->frame), 1 / stage->view->scale);
  near = gb_places_find_by_depth (scene->places, bounds);
  for (guint i = 0; i < near->len; i++) {
    const GbGizmo *gizmo = near->pdata[i];
    GbActor built = { gizmo, .depth = gb_gizmo_get_depth (gizmo, gizmo->layer) };

    if (gb_actor_compare_depth (&built, actor) > 0)
      gb_cast_add_scenery (scene->covers, stage->world, gizmo->record.id);
  }
  for (guint i = scene->covers->len; i-- > 0;)
    if (!reaches (&g_array_index (scene->covers, GbActor, i), bounds))
      g_array_remove_index (scene->covers, i);
  return bounds;
}

/* The scenery in front of an actor is painted again, but only onto the actor's own pixels. */
static void
draw_under_scenery (GbScene *scene, cairo_t *cr, const GbStage *stage, const GbActor *actor)
{
  GbBox bounds = find_covers (scene, stage, actor);

  if (scene->covers->len == 0) {
    gb_sprites_draw (scene->sprites, cr, stage, actor);
    return;
  }
  cairo_save (cr);
  gb_view_clip (stage->view, cr, bounds);
  cairo_push_group (cr);
  gb_sprites_draw (scene->sprites, cr, stage, actor);
  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  for (guint i = 0; i < scene->covers->len; i++)
    gb_sprites_draw (scene->sprites, cr, stage, &g_array_index (scene->covers, GbActor, i));
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
  cairo_restore (cr);
  g_array_set_size (scene->covers, 0);
}

/* For its moment, a flash may show over its equals, which spares a crowd of them the search. */
static gboolean
may_be_covered (const GbScene *scene, const GbActor *actor)
{
  int depth = gb_backdrop_get_depth (scene->backdrop);

  if (scene->is_overview)
    return FALSE;
  return actor->flash > 0 ? depth > actor->depth : depth >= actor->depth;
}

/* These go under the balls, which they must not hide, unless a crowd would hide them. */
static void
draw_wakes (GbScene *scene, cairo_t *cr, const GbStage *stage, double share)
{
  if (scene->is_lively)
    gb_trails_paint (&scene->trails, cr, stage, share);
  gb_floaters_paint (&scene->floaters, cr, stage);
}

static void
draw_cast (GbScene *scene, cairo_t *cr, const GbStage *stage, double share)
{
  gboolean has_wakes = FALSE, is_crowded = gb_stage_is_crowded (stage);

  for (guint i = 0; i < scene->cast->len; i++) {
    const GbActor *actor = &g_array_index (scene->cast, GbActor, i);

    if (!has_wakes && !is_crowded && gb_gizmo_is (actor->gizmo, GB_TRAIT_TRANSLATABLE)) {
      draw_wakes (scene, cr, stage, share);
      has_wakes = TRUE;
    }
    gb_sprites_draw_halos (scene->sprites, cr, stage, scene->cast, i);
    if (may_be_covered (scene, actor))
      draw_under_scenery (scene, cr, stage, actor);
    else
      gb_sprites_draw (scene->sprites, cr, stage, actor);
  }
  if (!has_wakes)
    draw_wakes (scene, cr, stage, share);
}

gboolean
gb_scene_draw_run (GbScene *scene, cairo_t *cr, const GbView *view, const GbTheme *theme,
                   const GbWorld *world, double share)
{
  const GbStage stage = { view, theme, scene->artwork, gb_board_get_settings (scene->board),
                          world };
  GbBox visible = gb_box_grow (gb_view_get_visible (view), gb_halo_get_limit (theme));
  g_autoptr (GPtrArray) movers = gb_world_find_movers (world, visible);
  gboolean is_finished;

  scene->is_overview = movers->len > MAX_LIVE_MOVERS;
  gb_backdrop_set_holds_movers (scene->backdrop, scene->is_overview);
  is_finished = gb_backdrop_draw (scene->backdrop, cr, &stage);

  follow (scene, world, 0);
  scene->is_lively = theme->is_lively;
  g_array_set_size (scene->cast, 0);
  if (!scene->is_overview)
    gb_cast_add_movers (scene->cast, world, movers, share);
  gb_cast_add_balls (scene->cast, world, visible, share);
  gb_flashes_light (scene->flashes, scene->cast, world, visible);
  gb_cast_sort (scene->cast);

  draw_cast (scene, cr, &stage, share);
  if (scene->is_lively)
    gb_sparks_paint (&scene->sparks, cr, &stage);
  gb_banner_paint (cr, &stage);
  return is_finished;
}
