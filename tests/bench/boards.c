#include "bench/boards.h"

#include "formats/save.h"
#include "model/limits.h"
#include "support/boards.h"

/* The large boards fill at most their left half, so there is room for a copy of everything. */
#define LARGE_SETTINGS "width=1000; height=1000"
#define N_GIZMOS 100000
#define COLUMNS 250

const char *const bench_board_names[] = { "Table", "Grid", "Mixed", "Tangle", NULL };

GbBoard *
bench_board_load_shipped (const char *file_name)
{
  g_autofree char *path =
    g_build_filename (g_getenv ("G_TEST_SRCDIR"), "../data/boards", file_name, NULL);
  g_autoptr (GbLoaded) loaded = gb_load_file (path, NULL);

  g_assert_nonnull (loaded);
  return gb_board_copy (loaded->board);
}

static GbBoard *
new_table (void)
{
  return bench_board_load_shipped ("table.gb");
}

static GbId
add_in_cell (GbBoard *board, const GbKind *kind, int cell, const char *group)
{
  return test_board_add (board, kind, "x=%d; y=%d; group=%s", cell % COLUMNS * 2,
                         cell / COLUMNS * 2 + 100, group);
}

static GbBoard *
new_grid (void)
{
  GbBoard *board = test_board_new (LARGE_SETTINGS);

  for (int i = 0; i < N_GIZMOS; i++) {
    GbId id = add_in_cell (board, i % 2 ? &gb_kind_circle_bumper : &gb_kind_square_bumper, i, "");

    if (i % 10 == 9)
      test_board_connect (board, id - 1, id);
  }
  test_board_add (board, &gb_kind_ball, "x=20.3; y=95");
  return board;
}

static gboolean
fits_a_cell (const GbKind *kind)
{
  g_autoptr (GbGizmo) gizmo = gb_gizmo_new (kind);
  GbVec size = gb_box_size (gb_gizmo_get_bounds (gizmo));

  return !gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE | GB_TRAIT_ONE_PER_BOARD)
         && (MAX (size.x, size.y) <= 2 || !gb_gizmo_is (gizmo, GB_TRAIT_CLAIMS_CELLS));
}

static GPtrArray *
list_small_kinds (void)
{
  GPtrArray *kinds = g_ptr_array_new ();

  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++)
    if ((*kind)->category != GB_CATEGORY_NONE && fits_a_cell (*kind))
      g_ptr_array_add (kinds, (gpointer) *kind);
  return kinds;
}

static GbBoard *
new_mixed (void)
{
  GbBoard *board = test_board_new (LARGE_SETTINGS);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GPtrArray) kinds = list_small_kinds ();

  for (int i = 0; i < N_GIZMOS; i++) {
    const GbKind *kind = kinds->pdata[g_rand_int_range (random, 0, (int) kinds->len)];

    if (i % 500 == 0)
      test_board_add (board, &gb_kind_wall, "x=10; y=%d; points=0 0, 240 90 20, 480 0",
                      100 + i / 150);
    else if (i % COLUMNS > 2 && i % COLUMNS < COLUMNS - 3)
      add_in_cell (board, kind, i, "");
    else
      add_in_cell (board, &gb_kind_triangle_bumper, i, "");
  }
  for (int i = 0; i < 5000; i++)
    test_board_add (board, &gb_kind_ball, "x=%d.5; y=%d", i % 490 + 5, 95 - i / 490);
  return board;
}

/* Returns the name of the innermost. */
static char *
add_nest (GbBoard *board, int number)
{
  char *name = g_strdup ("");

  for (int depth = 1; depth < GB_MAX_NESTING - 1; depth++) {
    g_autofree char *outer = name;

    name = g_strdup_printf ("Nest %d of %d", depth, number);
    test_board_add (board, &gb_kind_group, "name=%s; x=%d; y=%d; group=%s", name, 10 + depth,
                    number, outer);
  }
  return name;
}

/* One wire in ten leads to the same gizmo, and the rest go anywhere. */
static GbBoard *
new_tangle (void)
{
  GbBoard *board = test_board_new (LARGE_SETTINGS);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree GbId *ids = g_new (GbId, N_GIZMOS);
  g_autofree char *group = NULL;

  for (int i = 0; i < N_GIZMOS; i++) {
    if (i % 2000 == 0) {
      g_free (group);
      group = add_nest (board, 10 + i / 2000);
    }
    ids[i] = add_in_cell (board, i % 7 ? &gb_kind_circle_bumper : &gb_kind_left_flipper, i, group);
  }
  for (int i = 0; i < N_GIZMOS; i++)
    test_board_connect (board, ids[i], ids[i % 10 ? g_rand_int_range (random, 0, N_GIZMOS) : 0]);
  for (int i = 0; i < 100; i++)
    test_board_add (board, &gb_kind_ball, "x=%d.3; y=95", 4 * i + 2);
  return board;
}

static void
add_ending (GbBoard *board)
{
  const GbGizmo *found = gb_board_find_kind (board, &gb_kind_game);
  GbId game = found != NULL ? found->record.id : test_board_add (board, &gb_kind_game, "x=2; y=2");
  g_autoptr (GbWire) wire = gb_wire_new ((GbSource){ .key = BENCH_KEY_END, .event = GB_KEY_UP },
                                         game, (guint) gb_terms_find (gb_kind_game.actions, "win"));

  test_board_bind (board, BENCH_KEY_END, GB_KEY_DOWN, game);
  gb_board_add (board, &wire->record);
}

char *
bench_board_write (BenchBoard which, const char *folder)
{
  static GbBoard *(*const makers[]) (void) = { new_table, new_grid, new_mixed, new_tangle };
  g_autoptr (GbBoard) board = makers[which]();
  g_autoptr (GBytes) bytes = NULL;
  char *path = g_strdup_printf ("%s/%s.gb", folder, bench_board_names[which]);

  add_ending (board);
  bytes = gb_save_to_bytes (board, GB_FORMAT_GB, NULL, NULL);
  g_assert_true (gb_save_bytes_to_file (bytes, path, NULL));
  return path;
}
