#include "analysis/verdict.h"
#include "support/runs.h"

/* A ball waits in an absorber. Space fires it at a target, and it falls back. */
static GbBoard *
new_range (void)
{
  GbBoard *board = test_board_new ("");
  GbId absorber = test_board_add (board, &gb_kind_absorber, "x=5; y=19; speed=25");
  GbId target = test_board_add (board, &gb_kind_square_bumper, "name=Target; x=5.25; y=15");
  GbId game = test_board_add (board, &gb_kind_game, "name=Game; x=0; y=0");
  GbId lamp = test_board_add (board, &gb_kind_lamp, "x=1; y=0");

  test_board_add (board, &gb_kind_ball, "x=5.5; y=19.5");
  test_board_bind (board, ' ', GB_KEY_DOWN, absorber);
  test_board_set (board, test_board_connect (board, target, game), "value=100");
  test_board_connect (board, target, lamp);
  test_board_set (board, test_board_connect (board, target, lamp), "delay=0.1");
  return board;
}

static void
add_check (GbBoard *board, const char *settings)
{
  g_autoptr (GbCheck) check = gb_check_new ();

  test_board_set (board, gb_board_add (board, &check->record), settings);
}

#define TWO_SHOTS "inputs=1:space:down 1.1:space:up 3:space:down"

static void
test_verdicts (void)
{
  static const struct {
    const char *settings;
    gboolean passes;
    const char *reason;
  } cases[] = {
    { "gizmo=Target; " TWO_SHOTS, TRUE, "Happened at 1.17 s" },
    { "gizmo=Target; within=1.1; " TWO_SHOTS, FALSE, "Did not happen in 1.1 s" },
    { "gizmo=Target", FALSE, "Did not happen in 10 s" },
    { "gizmo=Target; times=2; " TWO_SHOTS, TRUE, "Happened at 3.17 s" },
    { "gizmo=Target; times=3; " TWO_SHOTS, FALSE, "Happened only 2 times" },
    { "expect=noEvent; gizmo=Target", TRUE, "Did not happen in 10 s" },
    { "expect=noEvent; gizmo=Target; " TWO_SHOTS, FALSE, "Happened at 1.17 s" },
    { "gizmo=Game; event=started", TRUE, "Happened at 0 s" },
    { "expect=score; score=200; " TWO_SHOTS, TRUE, "Reached at 3.17 s" },
    { "expect=score; score=201; " TWO_SHOTS, FALSE, "The score got no higher than 200" },
    { "expect=noEvent; gizmo=Gone", FALSE, "No gizmo is named “Gone”" },
    { "expect=noEvent; gizmo=Target; event=sing", FALSE, "“Target” has no event “sing”" },
    { "expect=noEvent", FALSE, "It names no gizmo" },
  };
  g_autoptr (GbBoard) board = new_range ();
  g_autoptr (GArray) verdicts = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    add_check (board, cases[i].settings);
  verdicts = gb_checks_run (board, board, NULL);
  g_assert_cmpuint (verdicts->len, ==, G_N_ELEMENTS (cases));
  for (guint i = 0; i < verdicts->len; i++) {
    g_assert_cmpstr (g_array_index (verdicts, GbVerdict, i).reason, ==, cases[i].reason);
    g_assert_cmpint (g_array_index (verdicts, GbVerdict, i).passed, ==, cases[i].passes);
  }
}

static void
test_examiner (void)
{
  g_autoptr (GbBoard) teacher = test_board_new ("");
  g_autoptr (GbBoard) student = new_range ();
  g_autoptr (GArray) verdicts = NULL;

  add_check (teacher, "expect=score; score=300; " TWO_SHOTS);
  add_check (student, "gizmo=Game; event=started");
  verdicts = gb_checks_run (teacher, student, NULL);
  g_assert_cmpuint (verdicts->len, ==, 1);
  g_assert_cmpuint (gb_verdicts_count_failures (verdicts), ==, 1);
}

static void
test_inputs_round_trip (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GbInputs) inputs = gb_inputs_new (), read_back = NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < 1000; i++) {
    GbInput input = { g_rand_int (random) };

    if (i % 3 == 0)
      input.pointer = test_random_point (random, 1000);
    else if (i % 3 == 1)
      input.variation = g_rand_int (random) + 1ULL;
    else
      input = (GbInput){ input.ticks, g_rand_int_range (random, 1, 300), g_rand_boolean (random) };
    gb_inputs_add (inputs, input);
  }
  gb_inputs_append (text, inputs);
  read_back = gb_inputs_parse (text->str, NULL);
  g_assert_true (gb_inputs_equal (inputs, read_back));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/analysis/checks/pass-and-fail-with-a-reason", test_verdicts);
  g_test_add_func ("/analysis/checks/an-examiner-s-replace-the-board-s-own", test_examiner);
  g_test_add_func ("/analysis/checks/inputs-read-back-exactly", test_inputs_round_trip);
  return g_test_run ();
}
