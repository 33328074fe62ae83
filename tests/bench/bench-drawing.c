/* Times frames on a 1080p image surface, four ticks apart as at 60 Hz. */
#include "bench/measure.h"
#include "model/limits.h"
#include "render/picture.h"
#include "render/scene.h"

#include <stdio.h>

#define WIDTH 1920
#define HEIGHT 1080
#define TICKS_PER_FRAME 4
#define FRAMES 30

typedef struct {
  TestScene *scene;
  TestEngine *engine;
  GbScene *drawn;
  cairo_t *cr;
  int ticks;
} Stage;

static double
time_frames (Stage *stage, const GbView *view, gboolean cached)
{
  const GbWorld *world = test_engine_get_world (stage->engine);
  double figures[BENCH_RUNS] = { 0 };

  for (int frame = 0; frame < BENCH_RUNS * FRAMES; frame++) {
    double start;

    for (int i = 0; i < TICKS_PER_FRAME; i++) {
      test_scene_run (stage->scene, stage->engine, stage->ticks++, 1);
      gb_scene_note_tick (stage->drawn, world);
    }
    start = bench_get_microseconds ();
    if (cached)
      gb_scene_draw_run (stage->drawn, stage->cr, view, gb_theme_load ("dark", NULL), world, 0.5);
    else
      gb_picture_paint (stage->cr, view, gb_theme_load ("dark", NULL), world);
    figures[frame / FRAMES] += (bench_get_microseconds () - start) / FRAMES / 1000;
  }
  return bench_get_median (figures);
}

/* Frees the scene. Without a view, it shows the whole board and compares with painting every path.
 */
static void
time_scene (TestScene *scene, const GbView *view)
{
  g_autoptr (GbPlaces) places = gb_places_new (scene->board);
  g_autoptr (GbScene) drawn = gb_scene_new (scene->board, places);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  Stage stage = { scene, test_engine_new (scene->board), drawn, cairo_create (surface),
                  scene->skipped_ticks };
  GbView whole =
    gb_view_fit (gb_settings_get_box (gb_board_get_settings (scene->board)), WIDTH, HEIGHT, 1, 0);
  double cached;

  test_scene_run (scene, stage.engine, 0, scene->skipped_ticks);
  cached = time_frames (&stage, view != NULL ? view : &whole, TRUE);
  if (view == NULL) {
    double paths = time_frames (&stage, &whole, FALSE);

    printf ("%s: %.2f ms/frame; every path %.2f ms; ratio %.1f\n", scene->name, cached, paths,
            paths / cached);
  } else {
    printf ("A corner of %6u gizmos: %.2f ms/frame\n", gb_board_get_counts (scene->board).gizmos,
            cached);
  }

  stage.engine->free (stage.engine);
  cairo_destroy (stage.cr);
  cairo_surface_destroy (surface);
  test_scene_free (scene);
}

int
main (void)
{
  const GbView corner = { WIDTH, HEIGHT, 1, 20, { 0, -2000 } };

  time_scene (test_scene_new (TEST_SCENE_PACHINKO), NULL);
  time_scene (test_scene_new_spread (320, 50), &corner);
  time_scene (test_scene_new_spread (GB_MAX_BOARD_SIDE, 50), &corner);
  return 0;
}
