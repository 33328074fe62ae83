#include "support/scripts.h"

#define N_CHOICES 600

static char *
choose_often (int seed)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId random = test_board_add (board, &gb_kind_random, "seed=%d", seed);
  g_autoptr (GString) script = g_string_new ("choose");

  for (int i = 1; i < N_CHOICES; i++)
    g_string_append (script, ", choose");
  return test_play_script (board, random, script->str);
}

static void
test_seed (void)
{
  g_autofree char *first = choose_often (1);
  g_autofree char *again = choose_often (1);
  g_autofree char *other = choose_often (2);

  g_assert_cmpstr (first, ==, again);
  g_assert_cmpstr (first, !=, other);
}

static void
test_fair (void)
{
  g_autofree char *choices = choose_often (7);
  int counts[10] = { 0 };

  for (const char *at = choices; *at != '\0'; at++)
    if (g_ascii_isdigit (*at))
      counts[*at - '0']++;
  g_assert_cmpint (counts[1] + counts[2] + counts[3], ==, N_CHOICES);
  for (int outlet = 1; outlet <= 3; outlet++)
    g_assert_cmpint (ABS (counts[outlet] - N_CHOICES / 3), <, N_CHOICES / 15);
}

static void
test_value (void)
{
  test_assert_script (&gb_kind_random, "outlets=1", "?, choose, ?", "0 out1 1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/random/follows-its-seed", test_seed);
  g_test_add_func ("/kinds/random/is-fair-among-its-outlets", test_fair);
  g_test_add_func ("/kinds/random/its-value-is-the-latest-choice", test_value);
  return g_test_run ();
}
