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
  GbPlaces *places;
  GbScene *drawn;
  cairo_t *cr;
  const GbTheme *theme;
  GbView view;
  int ticks;
} Stage;

/* Takes the scene. The view shows the whole board. */
static Stage
stage_new (TestScene *scene, const char *theme)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  GbPlaces *places = gb_places_new (scene->board);
  Stage stage = {
    scene,
    test_engine_new (scene->board),
    places,
    gb_scene_new (scene->board, places),
    cairo_create (surface),
    gb_theme_load (theme, NULL),
    gb_view_fit (gb_settings_get_box (gb_board_get_settings (scene->board)), WIDTH, HEIGHT, 1, 0),
    scene->skipped_ticks,
  };

  cairo_surface_destroy (surface);
  test_scene_run (scene, stage.engine, 0, scene->skipped_ticks);
  return stage;
}

static void
stage_clear (Stage *stage)
{
  cairo_destroy (stage->cr);
  gb_scene_free (stage->drawn);
  gb_places_free (stage->places);
  stage->engine->free (stage->engine);
  test_scene_free (stage->scene);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stage, stage_clear)

/* Each returns whether the view is finished. */
typedef gboolean (*Draw) (Stage *stage);

static gboolean
draw_run (Stage *stage)
{
  return gb_scene_draw_run (stage->drawn, stage->cr, &stage->view, stage->theme,
                            test_engine_get_world (stage->engine), 0.5);
}

static gboolean
draw_scrolling (Stage *stage)
{
  stage->view.origin = gb_vec_sub (stage->view.origin, gb_vec (9, 5));
  return draw_run (stage);
}

static gboolean
draw_design (Stage *stage)
{
  return gb_scene_draw_design (stage->drawn, stage->cr, &stage->view, stage->theme);
}

static gboolean
draw_paths (Stage *stage)
{
  gb_picture_paint (stage->cr, &stage->view, stage->theme, test_engine_get_world (stage->engine));
  return TRUE;
}

/* Times the frames that first paint the view, and then those that follow. */
static void
time_frames (Stage *stage, const char *name, Draw draw, int n_frames)
{
  double figures[BENCH_RUNS] = { 0 }, longest_first = 0, longest = 0;
  gboolean is_finished = FALSE;
  int n_first = 0;

  for (; !is_finished; n_first++) {
    double start = bench_get_microseconds ();

    is_finished = draw (stage);
    longest_first = fmax (longest_first, (bench_get_microseconds () - start) / 1000);
  }
  for (int frame = 0; frame < BENCH_RUNS * n_frames; frame++) {
    double start, milliseconds;

    for (int i = 0; i < TICKS_PER_FRAME && draw != draw_design; i++) {
      test_scene_run (stage->scene, stage->engine, stage->ticks++, 1);
      gb_scene_note_tick (stage->drawn, test_engine_get_world (stage->engine));
    }
    start = bench_get_microseconds ();
    draw (stage);
    milliseconds = (bench_get_microseconds () - start) / 1000;
    figures[frame / n_frames] += milliseconds / n_frames;
    longest = MAX (longest, milliseconds);
  }
  printf ("| %s | %u | %.2f | %.1f | %d | %.0f |\n", name,
          gb_board_get_counts (stage->scene->board).gizmos, bench_get_median (figures), longest,
          n_first, longest_first);
}

static void
time_whole (TestSceneId id, const char *theme)
{
  g_auto (Stage) stage = stage_new (test_scene_new (id), theme);

  time_frames (&stage, stage.scene->name, draw_run, FRAMES);
  if (id == TEST_SCENE_PACHINKO)
    time_frames (&stage, "The same, painting every path", draw_paths, 2);
}

static void
time_spread (int side, const char *theme)
{
  g_auto (Stage) stage = stage_new (test_scene_new_spread (side, 50), theme);
  GbView whole = stage.view;

  stage.view = (GbView){ WIDTH, HEIGHT, 1, 20, { 0, -2000 } };
  time_frames (&stage, "A corner", draw_run, FRAMES);
  time_frames (&stage, "Scrolling", draw_scrolling, FRAMES);
  stage.view = whole;
  time_frames (&stage, "Zoomed out", draw_run, 2);
  time_frames (&stage, "Zoomed out, in Build", draw_design, 2);
}

/* Takes the name of a theme. */
int
main (int argc, char **argv)
{
  const char *theme = argc > 1 ? argv[1] : "dark";

  if (gb_theme_load (theme, NULL) == NULL)
    g_error ("%s is not a theme", theme);
  bench_print_heading (
    "View | Gizmos | ms/frame | Slowest, ms | Frames to fill it | Slowest of those, ms");
  time_whole (TEST_SCENE_CLASSIC, theme);
  time_whole (TEST_SCENE_PACHINKO, theme);
  time_whole (TEST_SCENE_TABLE, theme);
  time_spread (320, theme);
  time_spread (GB_MAX_BOARD_SIDE, theme);
  return 0;
}
