#include "canvas.h"
#include "render/paint.h"
#include "render/picture.h"
#include "render/presence.h"
#include "render/scene.h"
#include "support/boards.h"
#include "support/machines.h"

#define SIDE 400

/* Sprites are placed to an eighth of a pixel, which can only shade an edge. */
static void
test_cached_matches_paths (void)
{
  for (guint32 seed = 0; seed < 6; seed++) {
    g_autoptr (GbBoard) board = test_board_new_random (seed);
    GbView view = gb_view_fit (gb_box_sized (20, 20), SIDE, SIDE, 1 + (int) seed % 2, 3);
    g_autoptr (Canvas) cached = canvas_new (&view), painted = canvas_new (&view);
    g_autoptr (GbPlaces) places = NULL;
    g_autoptr (GbScene) scene = NULL;
    g_autoptr (GbWorld) world = NULL;

    /* A roof over part of the board, which the balls must pass under. */
    test_board_add (board, &gb_kind_square_bumper, "x=0; y=12; width=12; height=8; layer=1");
    places = gb_places_new (board);
    scene = gb_scene_new (board, places);
    world = gb_world_new (board);
    for (int frame = 0; frame < 4; frame++) {
      for (int tick = 0; tick < 70; tick++)
        test_tick_flapping (world);
      gb_scene_draw_run (scene, cached, &view, get_flat_theme (), world, 1);
      gb_picture_paint (painted, &view, get_flat_theme (), world);
      g_assert_cmpint (get_greatest_difference (cached, painted), <, 100);
    }
  }
}

static void
test_repairs_match_a_fresh_start (gconstpointer theme_name)
{
  const GbTheme *theme = gb_theme_load (theme_name, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GbBoard) board = test_board_new_random (3);
  g_autoptr (GbPlaces) places = gb_places_new (board);
  g_autoptr (GbScene) scene = gb_scene_new (board, places);
  GbView view = { SIDE, SIDE, 1, 23.5, { 0, 0 } };

  for (GbId id = GB_ID_FIRST_FREE; id < gb_board_get_free_id (board); id++) {
    g_autoptr (Canvas) repaired = canvas_new (&view), fresh = canvas_new (&view);
    g_autoptr (GbScene) fresh_scene = gb_scene_new (board, places);
    g_autoptr (GbChange) change = gb_change_new ();
    g_autoptr (GbGizmo) moved = NULL;

    if (gb_board_get_gizmo (board, id) == NULL)
      continue;
    moved = gb_gizmo_copy (gb_board_get_gizmo (board, id));
    moved->position = test_random_point (random, 20);
    gb_change_add (change, gb_board_get (board, id), &moved->record);
    gb_board_put (board, id, &moved->record);
    gb_places_put (places, id, &moved->record);
    gb_scene_apply (scene, change);
    if (id % 3 == 0)
      view.origin = gb_vec (-(double) (id * 7 % 60), id % 20);

    gb_scene_draw_design (scene, repaired, &view, theme);
    gb_scene_draw_design (fresh_scene, fresh, &view, theme);
    g_assert_cmpint (get_greatest_difference (repaired, fresh), <, 32);
  }
}

static void
test_tiles_match_a_picture (gconstpointer theme_name)
{
  const GbTheme *theme = gb_theme_load (theme_name, NULL);
  g_autoptr (GbBoard) board = test_board_new ("");
  GbView view = { SIDE, SIDE, 2, 30, { -77, -31 } };
  g_autoptr (Canvas) cached = canvas_new (&view), painted = canvas_new (&view);
  g_autoptr (GbPlaces) places = NULL;
  g_autoptr (GbScene) scene = NULL;
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, &gb_kind_polygon_bumper, "x=3; y=2; points=0 0, 12 1, 1 7");
  test_board_add (board, &gb_kind_circle_bumper, "x=10; y=8");
  test_board_add (board, &gb_kind_left_flipper, "x=5; y=10; orientation=90");
  test_board_add (board, &gb_kind_lamp, "x=13; y=12; on=true");
  places = gb_places_new (board);
  scene = gb_scene_new (board, places);
  world = gb_world_new (board);
  g_assert_true (gb_scene_draw_run (scene, cached, &view, theme, world, 1));
  gb_picture_paint (painted, &view, theme, world);
  g_assert_cmpint (get_greatest_difference (cached, painted), <, 64);
}

/* However many frames it takes, and whatever was showing meanwhile. */
static void
test_crowded_view (void)
{
  g_autoptr (GbBoard) board = test_board_new ("width=200; height=200");
  GbView view = { SIDE, SIDE, 1, 3, { 0, 0 } };
  g_autoptr (Canvas) cached = canvas_new (&view), painted = canvas_new (&view);
  g_autoptr (GbPlaces) places = NULL;
  g_autoptr (GbScene) scene = NULL;
  g_autoptr (GbWorld) world = NULL;

  for (int i = 0; i < 10000; i++)
    test_board_add (board, &gb_kind_circle_bumper, "x=%d; y=%d; radius=0.5%04d", i % 100 * 2,
                    i / 100 * 2, i);
  places = gb_places_new (board);
  scene = gb_scene_new (board, places);
  world = gb_world_new (board);
  gb_scene_draw_run (scene, cached, &view, get_flat_theme (), world, 1);
  view.scale = 2;
  while (!gb_scene_draw_run (scene, cached, &view, get_flat_theme (), world, 1))
    continue;
  gb_picture_paint (painted, &view, get_flat_theme (), world);
  g_assert_cmpint (get_greatest_difference (cached, painted), <, 64);
}

static void
test_flash (void)
{
  g_autoptr (GbBoard) board = test_board_new (TEST_WEIGHTLESS);
  GbView view = gb_view_fit (gb_box_sized (20, 20), SIDE, SIDE, 1, 3);
  g_autoptr (Canvas) before = canvas_new (&view), after = canvas_new (&view);
  g_autoptr (GbPlaces) places = NULL;
  g_autoptr (GbScene) scene = NULL;
  g_autoptr (GbWorld) world = NULL;

  test_board_bind (board, ' ', GB_KEY_DOWN,
                   test_board_add (board, &gb_kind_circle_bumper, "x=5; y=5"));
  places = gb_places_new (board);
  scene = gb_scene_new (board, places);
  world = gb_world_new (board);
  gb_scene_draw_run (scene, before, &view, get_flat_theme (), world, 1);

  gb_world_send_key (world, ' ', GB_KEY_DOWN);
  gb_world_tick (world);
  gb_scene_note_tick (scene, world);
  gb_scene_draw_run (scene, after, &view, get_flat_theme (), world, 1);
  g_assert_cmpint (get_greatest_difference (before, after), >, 100);

  test_run (world, 0.2, GB_ID_NONE);
  gb_scene_draw_run (scene, after, &view, get_flat_theme (), world, 1);
  g_assert_cmpint (get_greatest_difference (before, after), ==, 0);
}

/* Otherwise a ball that creeps along a gizmo would be drawn inside it. */
static void
test_looks_stay_in_outlines (void)
{
  const GbView view = { SIDE, SIDE, 1, 100, { 100, 100 } };

  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++) {
    g_autoptr (GbGizmo) gizmo = gb_gizmo_new (*kind);
    g_autoptr (Canvas) canvas = canvas_new (&view);
    const guint32 *pixels;
    gsize length = 0;
    guint n_painted = 0;

    if ((*kind)->outline == NULL)
      continue;
    gb_view_apply (&view, canvas);
    gb_paint_gizmo (canvas, get_flat_theme (), gizmo, GB_POSE_REST);
    pixels = (const guint32 *) get_bytes (canvas, &length);
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        if (pixels[y * SIDE + x] != 0)
          g_assert_cmpfloat (
            gb_gizmo_get_distance (gizmo, GB_POSE_REST,
                                   gb_view_to_board (&view, gb_vec (x + 0.5, y + 0.5))),
            <, 0.01);
        n_painted += pixels[y * SIDE + x] != 0;
      }
    }
    g_assert_cmpuint (n_painted, >, 1000);
  }
}

/* A look that changes without the caches knowing would be drawn stale. */
static void
test_every_kind_in_a_run (void)
{
  for (guint32 seed = 0; seed < 6; seed++) {
    g_autoptr (GbBoard) board = test_board_new_machine (seed);
    GbView view = gb_view_fit (gb_box_sized (20, 20), SIDE, SIDE, 1, 3);
    g_autoptr (Canvas) cached = canvas_new (&view), painted = canvas_new (&view);
    g_autoptr (GbPlaces) places = gb_places_new (board);
    g_autoptr (GbScene) scene = gb_scene_new (board, places);
    g_autoptr (GbWorld) world = gb_world_new (board);

    for (int tick = 0; tick < 300; tick++) {
      if (tick % 60 == 0) {
        gb_scene_draw_run (scene, cached, &view, get_flat_theme (), world, 1);
        gb_picture_paint (painted, &view, get_flat_theme (), world);
        g_assert_cmpint (get_greatest_difference (cached, painted), <, 100);
      }
      test_send_machine_input (world);
      gb_world_tick (world);
    }
  }
}

static void
assert_icon_fits (const GbKind *kind, const GbPreset *preset)
{
  const GbView view = { 48, 48, 1, 1, { 8, 8 } };
  g_autoptr (GbGizmo) gizmo = gb_gizmo_new_from_preset (kind, preset);
  g_autoptr (Canvas) canvas = canvas_new (&view), blank = canvas_new (&view);

  gb_view_apply (&view, canvas);
  gb_paint_icon (canvas, gb_theme_load ("light", NULL), gizmo, 32);
  g_assert_cmpint (get_greatest_difference (canvas, blank), >, 100);
  cairo_set_operator (canvas, CAIRO_OPERATOR_CLEAR);
  cairo_rectangle (canvas, -1, -1, 34, 34);
  cairo_fill (canvas);
  g_assert_cmpint (get_greatest_difference (canvas, blank), ==, 0);
}

static void
test_icons (void)
{
  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++) {
    if ((*kind)->category != GB_CATEGORY_NONE)
      assert_icon_fits (*kind, NULL);
    for (const GbPreset *preset = (*kind)->presets; preset != NULL && preset->label != NULL;
         preset++)
      assert_icon_fits (*kind, preset);
  }
}

/* Undo meets such a change after a drag has taken the group away and back. */
static void
test_group_is_displaced_by_way_of_a_copy (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId group = test_board_add (board, &gb_kind_group, "name=G;hidden=true");
  GbId member = test_board_add (board, &gb_kind_square_bumper, "x=5;group=G");
  g_autoptr (GbGizmo) copy = gb_gizmo_copy (gb_board_get_gizmo (board, group));
  g_autoptr (GbChange) change = gb_change_new ();
  GbPresence *presence = gb_presence_new (board);

  gb_change_add (change, &copy->record, NULL);
  gb_board_put (board, group, NULL);
  gb_presence_apply (presence, change);
  g_assert_cmpfloat (gb_presence_get_opacity (presence, gb_board_get_gizmo (board, member)), ==, 1);
  gb_presence_free (presence);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/render/scene/matches-painting-every-path", test_cached_matches_paths);
  for (const GbTerm *theme = gb_theme_names; theme->key != NULL; theme++) {
    g_autofree char *repairs =
      g_strconcat ("/render/scene/edits-and-pans-leave-no-trace/", theme->key, NULL);
    g_autofree char *tiles =
      g_strconcat ("/render/scene/tiles-and-halos-match-a-picture/", theme->key, NULL);

    g_test_add_data_func (repairs, theme->key, test_repairs_match_a_fresh_start);
    g_test_add_data_func (tiles, theme->key, test_tiles_match_a_picture);
  }
  g_test_add_func ("/render/scene/a-crowded-view-ends-up-whole", test_crowded_view);
  g_test_add_func ("/render/scene/a-target-flashes-briefly", test_flash);
  g_test_add_func ("/render/looks/stay-within-outlines", test_looks_stay_in_outlines);
  g_test_add_func ("/render/scene/every-kind-is-drawn-as-it-is-now", test_every_kind_in_a_run);
  g_test_add_func ("/render/looks/make-icons-that-fit", test_icons);
  g_test_add_func ("/render/scene/group-is-displaced-by-way-of-a-copy",
                   test_group_is_displaced_by_way_of_a_copy);
  return g_test_run ();
}
