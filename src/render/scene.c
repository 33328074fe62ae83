#include "render/scene.h"

#include "render/backdrop.h"
#include "render/banner.h"
#include "render/flashes.h"
#include "render/paint.h"

struct GbScene {
  const GbPlaces *places;
  GbArtwork *artwork;
  GbSprites *sprites;
  GbBackdrop *backdrop;
  GbFlashes *flashes;
  GArray *cast;
  GArray *covers; /* of the actor being drawn */
};

GbScene *
gb_scene_new (const GbBoard *board, const GbPlaces *places)
{
  GbScene *scene = g_new (GbScene, 1);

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

void
gb_scene_apply (GbScene *scene, const GbChange *change)
{
  if (gb_artwork_apply (scene->artwork, change)) {
    gb_sprites_forget (scene->sprites);
    gb_backdrop_forget (scene->backdrop);
  }
  gb_backdrop_apply (scene->backdrop, change);
  gb_flashes_free (scene->flashes);
  scene->flashes = gb_flashes_new ();
}

void
gb_scene_note_tick (GbScene *scene, const GbWorld *world)
{
  gb_flashes_note_tick (scene->flashes, world);
}

void
gb_scene_set_level (GbScene *scene, int level)
{
  gb_backdrop_set_level (scene->backdrop, level);
}

gboolean
gb_scene_draw_design (GbScene *scene, cairo_t *cr, const GbView *view, const GbTheme *theme)
{
  gb_backdrop_draw (scene->backdrop, cr, &(GbStage){ view, theme, scene->artwork });
  return TRUE;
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

  return actor->glow > 0 ? depth > actor->depth : depth >= actor->depth;
}

gboolean
gb_scene_draw_run (GbScene *scene, cairo_t *cr, const GbView *view, const GbTheme *theme,
                   const GbWorld *world, double share)
{
  const GbStage stage = { view, theme, scene->artwork, world };
  GbBox visible = gb_view_get_visible (view);

  gb_backdrop_draw (scene->backdrop, cr, &stage);
  g_array_set_size (scene->cast, 0);
  gb_cast_add_moving (scene->cast, world, visible, share);
  gb_flashes_light (scene->flashes, scene->cast, world, visible);
  gb_cast_sort (scene->cast);

  for (guint i = 0; i < scene->cast->len; i++) {
    const GbActor *actor = &g_array_index (scene->cast, GbActor, i);

    if (may_be_covered (scene, actor))
      draw_under_scenery (scene, cr, &stage, actor);
    else
      gb_sprites_draw (scene->sprites, cr, &stage, actor);
  }
  gb_banner_paint (cr, view, world);
  return TRUE;
}
