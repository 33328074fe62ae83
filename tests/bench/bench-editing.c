/* Times edits on boards of 1,000 and 100,000 gizmos, with the index and a scene observing. */
#include "bench/measure.h"
#include "edit/arrange.h"
#include "edit/commands.h"
#include "edit/groups.h"
#include "edit/paste.h"
#include "edit/problems.h"
#include "render/scene.h"
#include "support/boards.h"
#include "tools/pick.h"

#include <stdio.h>

#define SMALL 1000
#define LARGE 100000
#define REPEATS 200

/* Gizmos stand on every other cell of the board's left half, so there is room for a copy of all. */
#define COLUMNS 250

typedef struct {
  GbDocument *document;
  GbScene *scene;
  cairo_t *cr;
  GbBoard *clip;
  int turn; /* counts the repeats, so that each works on another gizmo */
} Bench;

typedef struct {
  const char *name;
  void (*run) (Bench *bench);
  void (*before) (Bench *bench), (*after) (Bench *bench); /* untimed, and optional */
} Task;

/* The top left corner, which both boards have alike. */
static const GbView view = { 1280, 320, 1, 40, { 0, 0 } };

static GbVec
get_cell (int number)
{
  return gb_vec (number % COLUMNS * 2, floor ((double) number / COLUMNS) * 2);
}

static GbVec
get_cell_in_view (const Bench *bench)
{
  return get_cell (bench->turn % 15 + bench->turn % 4 * COLUMNS);
}

/* Three kinds, and a wire for every tenth gizmo. */
static GbBoard *
new_board (int n_gizmos)
{
  const GbKind *kinds[] = { &gb_kind_square_bumper, &gb_kind_circle_bumper,
                            &gb_kind_triangle_bumper };
  GbBoard *board = test_board_new ("width=1000; height=1000");
  GbId previous = GB_ID_NONE;

  for (int i = 0; i < n_gizmos; i++) {
    GbId id = test_board_add (board, kinds[i % 3], "name=Bumper%d; x=%g; y=%g", i + 1,
                              get_cell (i).x, get_cell (i).y);

    if (i % 10 == 9)
      test_board_connect (board, previous, id);
    previous = id;
  }
  return board;
}

static void
repaint (Bench *bench)
{
  gb_scene_draw_design (bench->scene, bench->cr, &view, gb_theme_load ("dark", NULL));
}

static Bench
bench_open (int n_gizmos)
{
  g_autoptr (GbBoard) board = new_board (n_gizmos);
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, view.width, view.height);
  Bench bench = { gb_document_new (board), .cr = cairo_create (surface) };
  const GbIndex *index = gb_document_get_index (bench.document);

  cairo_surface_destroy (surface);
  bench.scene = gb_scene_new (index->board, index->places);
  g_signal_connect_swapped (bench.document, "changed", G_CALLBACK (gb_scene_apply), bench.scene);
  repaint (&bench);
  return bench;
}

static void
bench_close (Bench *bench)
{
  g_clear_pointer (&bench->clip, gb_board_free);
  cairo_destroy (bench->cr);
  gb_scene_free (bench->scene);
  g_object_unref (bench->document);
}

static const GbIdSet *
get_selection (Bench *bench)
{
  return gb_document_get_selection (bench->document);
}

static void
undo (Bench *bench)
{
  g_assert_true (gb_document_can_undo (bench->document));
  gb_document_undo (bench->document);
}

static void
place (Bench *bench)
{
  g_autoptr (GbGizmo) gizmo = gb_gizmo_new (&gb_kind_square_bumper);

  gizmo->position = gb_vec_add (get_cell_in_view (bench), gb_vec (1, 1));
  g_assert_true (gb_document_place (bench->document, gizmo, NULL));
}

static void
pick (Bench *bench)
{
  GbPointer pointer = gb_pointer_in_view (
    &view, gb_view_to_pixels (&view, gb_vec_add (get_cell_in_view (bench), gb_vec (0.3, 0.3))),
    FALSE);

  gb_document_select_only (bench->document, gb_pick_gizmo (bench->document, &pointer));
  g_assert_cmpuint (gb_id_set_count (get_selection (bench)), ==, 1);
}

static void
move (Bench *bench)
{
  g_assert_true (gb_document_move (bench->document, gb_vec (1, 1), NULL));
}

static void
pick_and_move (Bench *bench)
{
  pick (bench);
  move (bench);
}

static void
select_all (Bench *bench)
{
  gb_document_select_only (bench->document, GB_ID_NONE);
  gb_document_select_all (bench->document);
}

static void
delete_selection (Bench *bench)
{
  g_assert_true (gb_document_delete (bench->document, get_selection (bench), NULL));
}

static void
set_value (Bench *bench)
{
  g_assert_true (
    gb_document_set_values (bench->document, get_selection (bench), "elasticity", "0.5", NULL));
}

static void
group (Bench *bench)
{
  g_assert_true (gb_document_group (bench->document, get_selection (bench), NULL));
}

static void
rotate (Bench *bench)
{
  g_assert_true (gb_document_rotate (bench->document, get_selection (bench), NULL));
}

static void
mirror (Bench *bench)
{
  g_assert_true (gb_document_mirror (bench->document, get_selection (bench), NULL));
}

static void
copy (Bench *bench)
{
  g_clear_pointer (&bench->clip, gb_board_free);
  bench->clip = gb_clip_new (gb_document_get_index (bench->document), get_selection (bench));
}

static void
paste (Bench *bench)
{
  g_assert_true (gb_document_paste (bench->document, bench->clip, gb_vec (2 * COLUMNS, 0), NULL));
}

static void
find_problems (Bench *bench)
{
  g_array_unref (gb_problems_find (gb_document_get_board (bench->document), NULL));
}

static const Task small_tasks[] = {
  { "Place a gizmo", place, NULL, undo },
  { "Pick it", pick },
  { "Move it", move, pick, undo },
  { "Undo that", undo, pick_and_move },
  { "Repaint after a move", repaint, pick_and_move, undo },
  { "Repaint the same view", repaint },
};

/* Each starts with all selected. */
static const Task large_tasks[] = {
  { "Select all", select_all },
  { "Move all", move, NULL, undo },
  { "Undo that", undo, move },
  { "Delete all", delete_selection, NULL, undo },
  { "Undo that", undo, delete_selection },
  { "Set a value on all", set_value, NULL, undo },
  { "Group all", group, NULL, undo },
  { "Rotate all", rotate, NULL, undo },
  { "Mirror all", mirror, NULL, undo },
  { "Copy all", copy },
  { "Paste all", paste, copy, undo },
  { "Find problems (off the main thread)", find_problems },
};

static double
time_once (Bench *bench, const Task *task)
{
  double start, taken;

  bench->turn++;
  if (task->before != NULL)
    task->before (bench);
  start = bench_get_microseconds ();
  task->run (bench);
  taken = bench_get_microseconds () - start;
  if (task->after != NULL)
    task->after (bench);
  return taken;
}

static double
time_small_task (Bench *bench, const Task *task)
{
  double figures[BENCH_RUNS] = { 0 };

  for (int i = 0; i < BENCH_RUNS * REPEATS; i++)
    figures[i / REPEATS] += time_once (bench, task) / REPEATS;
  return bench_get_median (figures);
}

static double
time_large_task (Bench *bench, const Task *task)
{
  double figures[BENCH_RUNS];

  for (int i = 0; i < BENCH_RUNS; i++) {
    select_all (bench);
    figures[i] = time_once (bench, task);
  }
  return bench_get_median (figures);
}

/* An argument picks the tasks whose names start with it. */
int
main (int argc, char **argv)
{
  const char *prefix = argc > 1 ? argv[1] : "";
  Bench small = bench_open (SMALL), large = bench_open (LARGE);

  bench_print_heading ("One gizmo | Among 1,000, µs | Among 100,000, µs | Ratio");
  for (const Task *task = small_tasks; task < small_tasks + G_N_ELEMENTS (small_tasks); task++)
    if (g_str_has_prefix (task->name, prefix)) {
      double few = time_small_task (&small, task), many = time_small_task (&large, task);

      printf ("| %s | %.1f | %.1f | %.2f |\n", task->name, few, many, many / few);
    }
  bench_print_heading ("All gizmos | 1,000, ms | 100,000, ms");
  for (const Task *task = large_tasks; task < large_tasks + G_N_ELEMENTS (large_tasks); task++)
    if (g_str_has_prefix (task->name, prefix))
      printf ("| %s | %.1f | %.0f |\n", task->name, time_large_task (&small, task) / 1000,
              time_large_task (&large, task) / 1000);
  bench_close (&large);
  bench_close (&small);
  return 0;
}
