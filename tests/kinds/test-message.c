#include "support/scripts.h"

static void
test_send (void)
{
  test_assert_script (&gb_kind_message, "", "send, send", "received received");
}

static void
test_text (void)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId loud = test_board_add (board, &gb_kind_message, "text=Jackpot <&> {level} {message}");
  GbId silent = test_board_add (board, &gb_kind_message, "x=2");
  g_autoptr (GbWorld) world = NULL;
  g_autofree char *shown = NULL;

  test_bind_action (board, 'A', loud, "send", 1);
  test_board_connect (board, loud, silent);
  world = gb_world_new (board);
  gb_world_send_key (world, 'A', GB_KEY_DOWN);
  g_assert_cmpuint (test_run (world, 0.1, silent), ==, 1);
  shown = gb_world_expand_text (world, "{message}!");
  g_assert_cmpstr (shown, ==, "Jackpot <&> 1 {message}!");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/message/is-received-each-time", test_send);
  g_test_add_func ("/kinds/message/announces-its-text-if-any", test_text);
  return g_test_run ();
}
