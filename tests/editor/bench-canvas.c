/* What one pointer event and the marks of its frame cost, with every gizmo selected. */
#include "bench/measure.h"
#include "canvas/handle-marks.h"
#include "canvas/wire-marks.h"
#include "support/boards.h"
#include "tools/toolbox.h"

#define N_EVENTS 20

typedef struct {
  GbToolbox *toolbox;
  GbMarks marks;
} Bench;

/* A gizmo in every other cell of every other row, each wired to the one before. */
static GbBoard *
new_board (int n_gizmos)
{
  GbBoard *board = test_board_new ("width=700; height=700");
  int side = (int) ceil (sqrt (n_gizmos));
  GbId previous = GB_ID_NONE;

  for (int i = 0; i < n_gizmos; i++) {
    GbId id =
      test_board_add (board, &gb_kind_square_bumper, "x=%d; y=%d", 2 * (i % side), 2 * (i / side));

    if (i % side > 0)
      test_board_connect (board, previous, id);
    previous = id;
  }
  return board;
}

static void
feed (const Bench *bench, void (*event) (GbToolbox *, const GbPointer *), double x, double y)
{
  const GbView *view = bench->marks.view;
  GbPointer pointer = gb_pointer_in_view (view, gb_view_to_pixels (view, gb_vec (x, y)), FALSE);

  event (bench->toolbox, &pointer);
}

static void
paint (const Bench *bench)
{
  const GbTool *tool = gb_toolbox_get_tool (bench->toolbox);

  gb_marks_begin (&bench->marks);
  gb_marks_paint_selection (&bench->marks, &tool->feedback);
  gb_marks_paint_wires (&bench->marks, &tool->feedback);
  gb_marks_paint_feedback (&bench->marks, &tool->feedback, gb_toolbox_get_pointer (bench->toolbox));
  gb_marks_paint_handles (&bench->marks, tool);
  gb_marks_end (&bench->marks);
}

/* In milliseconds. */
static double
time_moves (const Bench *bench, gboolean paints)
{
  double figures[BENCH_RUNS];

  for (int run = 0; run < BENCH_RUNS; run++) {
    double start = bench_get_microseconds ();

    for (int i = 0; i < N_EVENTS; i++) {
      feed (bench, gb_toolbox_move, 13.5 + i % 5, 11.5);
      if (paints)
        paint (bench);
    }
    figures[run] = (bench_get_microseconds () - start) / N_EVENTS / 1000;
  }
  return bench_get_median (figures);
}

static void
report (GbDocument *document, const char *title, double scale)
{
  const GbView view = { 800, 600, 1, scale };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 800, 600);
  Bench bench = { gb_toolbox_new (document),
                  { cairo_create (surface), &view, gb_theme_load ("light", NULL), document } };
  double start;

  g_print ("| %u | %s |", gb_board_get_counts (gb_document_get_board (document)).gizmos, title);
  g_print (" %.3f |", time_moves (&bench, FALSE));
  g_print (" %.2f |", time_moves (&bench, TRUE));
  start = bench_get_microseconds ();
  feed (&bench, gb_toolbox_press, 4.5, 4.5);
  feed (&bench, gb_toolbox_move, 13.5, 11.5);
  g_print (" %.2f |", (bench_get_microseconds () - start) / 1000);
  g_print (" %.3f |", time_moves (&bench, FALSE));
  g_print (" %.2f |\n", time_moves (&bench, TRUE));

  g_object_unref (bench.toolbox);
  cairo_destroy (bench.marks.cr);
  cairo_surface_destroy (surface);
}

int
main (void)
{
  bench_print_heading ("Selected | View | Hover, ms | With marks | Pick up | Drag | With marks");
  for (int n_gizmos = 1000; n_gizmos <= 100000; n_gizmos *= 100) {
    g_autoptr (GbBoard) board = new_board (n_gizmos);
    g_autoptr (GbDocument) document = gb_document_new (board);

    gb_document_select_all (document);
    report (document, "close", 24);
    report (document, "whole", 0.85);
  }
  return 0;
}
