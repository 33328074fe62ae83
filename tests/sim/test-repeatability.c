#include "formats/save.h"
#include "support/runs.h"
#include "support/scenes.h"

#define N_BOARDS 20
#define N_TICKS 1200

static guint64
finish (GbWorld *world)
{
  while (gb_world_get_ticks (world) < N_TICKS)
    test_tick_flapping (world);
  return gb_world_get_hash (world);
}

static guint64
get_hash (const GbBoard *board)
{
  g_autoptr (GbWorld) world = gb_world_new (board);

  return finish (world);
}

/* With an absorber and wires too, so that every part of the state is in use. */
static GbBoard *
new_board (guint32 seed)
{
  GbBoard *board = test_board_new_random (seed);
  GbId absorber = test_board_add (board, &gb_kind_absorber, "x=0; y=19; width=12");

  test_board_connect (board, absorber, absorber);
  for (GbId id = GB_ID_OUTER_WALLS; id < absorber; id++)
    if (gb_board_get_gizmo (board, id) != NULL && gb_board_get_gizmo (board, id + 2) != NULL)
      test_board_connect (board, id, id + 2);
  return board;
}

static void
test_snapshots (void)
{
  for (guint32 seed = 0; seed < N_BOARDS; seed++) {
    g_autoptr (GbBoard) board = new_board (seed);
    g_autoptr (GbWorld) world = gb_world_new (board);

    while (gb_world_get_ticks (world) < N_TICKS) {
      g_autoptr (GbWorld) original = world;

      world = gb_world_copy (original);
      test_tick_flapping (original);
      test_tick_flapping (world);
    }
    g_assert_cmphex (gb_world_get_hash (world), ==, get_hash (board));
  }
}

static void
test_save_and_reload (void)
{
  for (guint32 seed = 0; seed < N_BOARDS; seed++) {
    g_autoptr (GbBoard) board = new_board (seed);
    g_autoptr (GBytes) bytes = gb_save_to_bytes (board, GB_FORMAT_GB, NULL, NULL);
    g_autoptr (GbLoaded) loaded = gb_load_bytes (bytes, "saved", NULL);

    g_assert_cmphex (get_hash (loaded->board), ==, get_hash (board));
  }
}

static GbId
reverse_id (const GbBoard *board, GbId id)
{
  return id < GB_ID_FIRST_FREE ? id : GB_ID_FIRST_FREE + gb_board_get_free_id (board) - id;
}

static void
test_order_of_records (void)
{
  for (guint32 seed = 0; seed < N_BOARDS; seed++) {
    g_autoptr (GbBoard) board = new_board (seed);
    g_autoptr (GbBoard) reversed = gb_board_new_empty ();

    GB_BOARD_FOR_EACH (record, board) {
      g_autoptr (GbRecord) copy = gb_record_copy (record);

      copy->id = reverse_id (board, record->id);
      if (gb_record_as_wire (copy) != NULL) {
        GbWire *wire = (GbWire *) copy;

        wire->source.gizmo = reverse_id (board, wire->source.gizmo);
        wire->target = reverse_id (board, wire->target);
      }
      gb_board_put (reversed, copy->id, copy);
    }
    g_assert_cmphex (get_hash (reversed), ==, get_hash (board));
  }
}

/* This value changes whenever the physics does, which changes how users' boards end. It must not
 * change with the compiler, its options or the machine: same-hash.sh runs this under several. */
static void
test_pinned_hash (void)
{
  guint64 hash = 0;

  for (guint32 seed = 0; seed < N_BOARDS; seed++) {
    g_autoptr (GbBoard) board = new_board (seed);

    hash = hash * 31 + get_hash (board);
  }
  for (TestSceneId id = TEST_SCENE_PILE; id < TEST_N_SCENES; id += 2) {
    g_autoptr (TestScene) scene = test_scene_new (id);
    TestEngine *engine = test_engine_new (scene->board);

    test_scene_run (scene, engine, 0, 360);
    hash = hash * 31 + gb_world_get_hash (test_engine_get_world (engine));
    engine->free (engine);
  }
  g_assert_cmphex (hash, ==, 0x96e833224b5422e8);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sim/repeatability/across-snapshots", test_snapshots);
  g_test_add_func ("/sim/repeatability/across-save-and-reload", test_save_and_reload);
  g_test_add_func ("/sim/repeatability/whatever-the-order-of-records", test_order_of_records);
  g_test_add_func ("/sim/repeatability/pinned-hash", test_pinned_hash);
  return g_test_run ();
}
