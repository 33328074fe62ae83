/* Random gestures of every tool, which end by themselves or are cut short. */
#include "edit/stamps.h"
#include "tools-fixture.h"
#include "tools/route.h"

#define N_SEEDS 30
#define N_GESTURES 60

typedef enum {
  UNDO,
  ESCAPE,
  OTHER_TOOL,
  RELOAD,
  DELETE,
  N_INTERRUPTIONS,
} Interruption;

static int
roll (GRand *random, gsize n_faces)
{
  return g_rand_int_range (random, 0, (int) n_faces);
}

static void
choose_tool (Fixture *fixture, GRand *random)
{
  static const char *const tools[] = { "wire", "erase", "wall",  "polygonBumper", "pipe",
                                       "ball", "sink",  "group", "squareBumper",  "leftFlipper" };
  g_autofree char *stamp =
    g_strconcat ("stamp:", gb_stamps_get (gb_stamps_get_default (), 0)->id, NULL);

  if (g_rand_boolean (random))
    use (fixture, "select");
  else
    use (fixture, roll (random, 12) == 0 ? stamp : tools[roll (random, G_N_ELEMENTS (tools))]);
  g_object_set (fixture->toolbox, "snap-step", roll (random, 3) / 2.0, NULL);
}

/* Mostly at something: a handle, a gizmo or a wire. */
static GbVec
aim (Fixture *fixture, GRand *random)
{
  const GbGizmo *handled = gb_tool_get_handled (gb_toolbox_get_tool (fixture->toolbox));
  g_autoptr (GArray) handles = handled != NULL ? gb_handles_list (handled, &view) : NULL;
  GbId id = GB_ID_OUTER_WALLS + (GbId) roll (random, gb_board_get_free_id (get_board (fixture)));

  if (handles != NULL && handles->len > 0 && roll (random, 3) > 0)
    return g_array_index (handles, GbHandle, roll (random, handles->len)).place;
  if (gb_board_get (get_board (fixture), id) != NULL && g_rand_boolean (random))
    return gb_route_locate (get_board (fixture), id);
  return gb_vec (g_rand_double_range (random, -2, 22), g_rand_double_range (random, -2, 22));
}

static gboolean
is_in_gesture (Fixture *fixture)
{
  return gb_toolbox_get_tool (fixture->toolbox)->gesture != NULL;
}

/* Returns where the pointer is, with its button down. */
static GbVec
begin_stroke (Fixture *fixture, GRand *random)
{
  GbVec at = aim (fixture, random);

  fixture->shift = roll (random, 8) == 0;
  fixture->is_double = roll (random, 4) == 0;
  send (fixture, gb_toolbox_press, at.x, at.y);
  for (int n_moves = roll (random, 3); n_moves > 0; n_moves--) {
    at = aim (fixture, random);
    send (fixture, gb_toolbox_move, at.x, at.y);
  }
  return at;
}

static void
complete_gesture (Fixture *fixture, GRand *random)
{
  g_autoptr (GBytes) before = save (fixture->document);
  guint revision = gb_document_get_revision (fixture->document);
  g_autoptr (GbIdSet) selection = NULL;
  int n_strokes = 0;

  do {
    GbVec at = begin_stroke (fixture, random);

    send (fixture, gb_toolbox_release, at.x, at.y);
  } while (is_in_gesture (fixture) && ++n_strokes < 3);
  gb_toolbox_finish (fixture->toolbox);
  gb_toolbox_cancel (fixture->toolbox);
  g_assert_false (gb_document_is_in_gesture (fixture->document));
  if (gb_document_get_revision (fixture->document) == revision) {
    assert_saves_as (fixture->document, before);
    return;
  }
  selection = gb_id_set_copy (get_selection (fixture));
  gb_document_undo (fixture->document);
  assert_saves_as (fixture->document, before);
  gb_document_redo (fixture->document);
  gb_document_select (fixture->document, selection);
}

static void
interrupt (Fixture *fixture, Interruption how)
{
  g_autoptr (GbIdSet) doomed = gb_id_set_copy (get_selection (fixture));

  if (how == UNDO) {
    gb_document_undo (fixture->document);
  } else if (how == ESCAPE) {
    gb_toolbox_escape (fixture->toolbox);
  } else if (how == OTHER_TOOL) {
    use (fixture, "ball");
  } else if (how == RELOAD) {
    g_object_unref (fixture->toolbox);
    fixture->toolbox = gb_toolbox_new (fixture->document);
  } else if (!gb_document_delete (fixture->document, doomed, NULL) || is_in_gesture (fixture)) {
    g_assert_cmpuint (gb_id_set_count (doomed), <=, 1);
    gb_toolbox_cancel (fixture->toolbox);
  }
}

static void
interrupt_gesture (Fixture *fixture, GRand *random)
{
  g_autoptr (GBytes) before = save (fixture->document);
  Interruption how = (Interruption) roll (random, N_INTERRUPTIONS);

  begin_stroke (fixture, random);
  if (!is_in_gesture (fixture))
    return;
  interrupt (fixture, how);
  g_assert_false (is_in_gesture (fixture));
  if (how == DELETE) {
    g_bytes_unref (before);
    before = save (fixture->document);
  }
  send (fixture, gb_toolbox_move, 5, 5);
  send (fixture, gb_toolbox_release, 9, 9);
  assert_saves_as (fixture->document, before);
}

static void
type_at_random (Fixture *fixture, GRand *random)
{
  static const char keys[] = "<>^vLRUDlrud....xnNhhhH";

  for (int i = 0; i < 10; i++) {
    type (fixture, (char[]){ keys[roll (random, strlen (keys))], '\0' });
    if (roll (random, 20) == 0)
      interrupt (fixture, (Interruption) roll (random, N_INTERRUPTIONS));
  }
  gb_toolbox_cancel (fixture->toolbox);
}

static void
test_gestures_are_whole_or_nothing (void)
{
  void (*const moves[]) (Fixture *, GRand *) = { complete_gesture, complete_gesture,
                                                 interrupt_gesture, type_at_random };

  for (guint32 seed = 1; seed <= N_SEEDS; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (GBytes) original = NULL;
    Fixture fixture = { 0 };

    g_test_message ("seed %u", seed);
    set_up (&fixture, "select");
    original = save (fixture.document);
    for (int i = 0; i < N_GESTURES; i++) {
      choose_tool (&fixture, random);
      moves[roll (random, G_N_ELEMENTS (moves))](&fixture, random);
    }
    assert_reopens (fixture.document);
    while (gb_document_can_undo (fixture.document))
      gb_document_undo (fixture.document);
    assert_saves_as (fixture.document, original);

    /* Opening another board frees everything, as this does, in mid-gesture. */
    begin_stroke (&fixture, random);
    tear_down (&fixture, NULL);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/editor/tools/gestures-are-whole-or-nothing",
                   test_gestures_are_whole_or_nothing);
  return g_test_run ();
}
