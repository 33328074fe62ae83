#include "render/scene.h"

#include "render/backdrop.h"
#include "render/flashes.h"

struct GbScene {
  const GbPlaces *places;
  GbSprites *sprites;
  GbBackdrop *backdrop;
  GbFlashes *flashes;
  GArray *cast;
};

GbScene *
gb_scene_new (const GbBoard *board, const GbPlaces *places)
{
  GbScene *scene = g_new (GbScene, 1);

  scene->places = places;
  scene->sprites = gb_sprites_new ();
  scene->backdrop = gb_backdrop_new (board, places, scene->sprites);
  scene->flashes = gb_flashes_new ();
  scene->cast = gb_cast_new ();
  return scene;
}

void
gb_scene_free (GbScene *scene)
{
  g_array_unref (scene->cast);
  gb_flashes_free (scene->flashes);
  gb_backdrop_free (scene->backdrop);
  gb_sprites_free (scene->sprites);
  g_free (scene);
}

void
gb_scene_apply (GbScene *scene, const GbChange *change)
{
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
gb_scene_draw_design (GbScene *scene, cairo_t *cr, const GbView *view, const GbTheme *theme)
{
  gb_backdrop_draw (scene->backdrop, cr, view, theme, GB_BACKDROP_DESIGN);
}

/* The scenery in front of an actor is painted again, but only onto the actor's own pixels. */
static void
draw_under_scenery (GbScene *scene, cairo_t *cr, const GbView *view, const GbTheme *theme,
                    const GbActor *actor)
{
  GbShape outline = gb_gizmo_get_kind (actor->gizmo)->outline (actor->gizmo);
  GbBox bounds = gb_box_grow (gb_shape_get_bounds (&outline, actor->frame), 2 / view->scale);
  g_autoptr (GPtrArray) near = gb_places_find_by_depth (scene->places, bounds);
  GbVec min = gb_view_to_pixels (view, bounds.min),
        size = gb_vec_scale (gb_box_size (bounds), view->scale);

  cairo_save (cr);
  cairo_rectangle (cr, floor (min.x), floor (min.y), ceil (size.x), ceil (size.y));
  cairo_clip (cr);
  cairo_push_group (cr);
  gb_sprites_draw (scene->sprites, cr, view, theme, actor);
  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  for (guint i = 0; i < near->len; i++) {
    if (gb_gizmo_is_scenery (near->pdata[i])
        && gb_gizmo_compare_depth (near->pdata[i], actor->gizmo) > 0) {
      GbActor cover = gb_actor_at_start (near->pdata[i]);

      gb_sprites_draw (scene->sprites, cr, view, theme, &cover);
    }
  }
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
  cairo_restore (cr);
}

void
gb_scene_draw_run (GbScene *scene, cairo_t *cr, const GbView *view, const GbTheme *theme,
                   const GbWorld *world, double share)
{
  GbBox visible = gb_view_get_visible (view);

  gb_backdrop_draw (scene->backdrop, cr, view, theme, GB_BACKDROP_SCENERY);
  g_array_set_size (scene->cast, 0);
  gb_cast_add_moving (scene->cast, world, visible, share);
  gb_flashes_light (scene->flashes, scene->cast, world, visible);
  gb_cast_sort (scene->cast);

  for (guint i = 0; i < scene->cast->len; i++) {
    const GbActor *actor = &g_array_index (scene->cast, GbActor, i);

    if (gb_backdrop_may_cover (scene->backdrop, actor->gizmo))
      draw_under_scenery (scene, cr, view, theme, actor);
    else if (gb_gizmo_is (actor->gizmo, GB_TRAIT_MOVES)
             && actor->frame.axis.x * actor->frame.axis.y != 0)
      gb_actor_paint (actor, cr, view, theme); /* a sprite for each passing angle would be waste */
    else
      gb_sprites_draw (scene->sprites, cr, view, theme, actor);
  }
}
