#include "desktop/input/game-input.h"
#include "desktop/settings.h"
#include "play/clock.h"
#include "support/runs.h"
#include "virtual-pad.h"

typedef struct {
  GbBoard *board;
  GbId left, right;
  GbGame *game;
  GbGameInput *input;
} Fixture;

static GbKey
key (const char *name)
{
  GbKey parsed = GB_KEY_NONE;

  g_assert_true (gb_key_parse (name, &parsed, NULL));
  return parsed;
}

static void
set_up (Fixture *f, gconstpointer data)
{
  gb_bindings_reset ();
  f->board = test_board_new ("");
  f->left = test_board_add (f->board, &gb_kind_left_flipper, "x=4; y=10");
  f->right = test_board_add (f->board, &gb_kind_right_flipper, "x=12; y=10");
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_unref (f->input);
  g_object_unref (f->game);
  gb_board_free (f->board);
}

/* As a classic board does it, with a toggle each way. */
static void
bind (Fixture *f, const char *name, GbId flipper)
{
  test_board_bind (f->board, key (name), GB_KEY_DOWN, flipper);
  test_board_bind (f->board, key (name), GB_KEY_UP, flipper);
}

static void
start (Fixture *f)
{
  f->game = new_game (f->board);
  f->input = gb_game_input_new (f->game);
  gb_game_input_set_listening (f->input, TRUE);
}

static gboolean
send (Fixture *f, const char *name, GbKeyDirection direction)
{
  return gb_game_input_send (f->input, gb_button_parse (name), direction);
}

static double
get_degrees (Fixture *f, GbId flipper)
{
  return gb_world_get_pose (gb_game_get_world (f->game), flipper, 1).degrees;
}

/* Gives the flippers time to arrive. */
static void
assert_raised (Fixture *f, gboolean left, gboolean right)
{
  pass_time (f->game, 0.2);
  g_assert_cmpint (get_degrees (f, f->left) != 0, ==, left);
  g_assert_cmpint (get_degrees (f, f->right) != 0, ==, right);
}

static void
start_with_controls (Fixture *f)
{
  bind (f, "leftflipper", f->left);
  bind (f, "rightflipper", f->right);
  start (f);
}

static void
test_next_tick (Fixture *f, gconstpointer data)
{
  start_with_controls (f);
  fake_time += 10000;
  g_assert_true (send (f, "left", GB_KEY_DOWN));
  g_assert_cmpfloat (get_degrees (f, f->left), ==, 0);

  /* The tick that hears the key starts the flipper, and it has turned by the end of the next. */
  gb_game_step (f->game);
  g_assert_cmpuint (gb_inputs_get (gb_game_get_inputs (f->game), 0)->ticks + 1, ==,
                    get_ticks (f->game));
  gb_game_step (f->game);
  g_assert_cmpfloat (get_degrees (f, f->left), !=, 0);
}

static void
test_one_hold (Fixture *f, gconstpointer data)
{
  start_with_controls (f);
  for (int repeat = 0; repeat < 4; repeat++)
    g_assert_true (send (f, "left", GB_KEY_DOWN));
  send (f, "leftshift", GB_KEY_DOWN);
  send (f, "left", GB_KEY_UP);
  assert_raised (f, TRUE, FALSE);
  send (f, "leftshift", GB_KEY_UP);
  assert_raised (f, FALSE, FALSE);
  g_assert_cmpuint (gb_game_get_inputs (f->game)->len, ==, 2);
}

static void
test_remapping (Fixture *f, gconstpointer data)
{
  start_with_controls (f);
  send (f, "left", GB_KEY_DOWN);
  gb_bindings_assign (GB_KEY_LEFT_FLIPPER, key ("a"));
  send (f, "left", GB_KEY_UP);
  assert_raised (f, FALSE, FALSE);

  g_assert_false (send (f, "left", GB_KEY_DOWN));
  send (f, "a", GB_KEY_DOWN);
  assert_raised (f, TRUE, FALSE);
  g_assert_cmphex (gb_bindings_find_control (GB_PAD_LEFT_SHOULDER), ==, GB_KEY_LEFT_FLIPPER);

  /* A control that loses its last key gets the other's. */
  gb_bindings_assign (GB_KEY_RIGHT_FLIPPER, key ("a"));
  g_assert_cmphex (gb_bindings_find_control (key ("a")), ==, GB_KEY_RIGHT_FLIPPER);
  g_assert_cmphex (gb_bindings_find_control (key ("right")), ==, GB_KEY_LEFT_FLIPPER);
}

static void
test_never_stays_up (Fixture *f, gconstpointer data)
{
  static const char *const names[] = { "left", "leftshift", "right", "pad:leftshoulder", "a" };
  g_autoptr (GRand) random = g_rand_new_with_seed (8);

  start_with_controls (f);
  for (int round = 0; round < 200; round++) {
    for (int i = 0; i < 12; i++) {
      const char *name = names[g_rand_int_range (random, 0, G_N_ELEMENTS (names))];
      int choice = g_rand_int_range (random, 0, 9);

      if (choice == 0)
        gb_game_restart (f->game);
      else if (choice == 1)
        gb_game_set_paused (f->game, g_rand_boolean (random));
      else if (choice == 2)
        gb_game_input_set_listening (f->input, g_rand_boolean (random));
      else if (choice == 3)
        gb_bindings_assign (gb_controls[g_rand_int_range (random, 0, 2)], gb_button_parse (name));
      else
        send (f, name, choice < 7 ? GB_KEY_DOWN : GB_KEY_UP);
      fake_time += g_rand_int_range (random, 0, 9000);
    }
    for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
      send (f, names[i], GB_KEY_UP);
    gb_game_set_paused (f->game, FALSE);
    assert_raised (f, FALSE, FALSE);
  }
}

static void
test_classic_board (Fixture *f, gconstpointer data)
{
  GbId absorber = test_board_add (f->board, &gb_kind_absorber, "x=0; y=19");
  GbButtons keys;

  bind (f, "q", f->left);
  bind (f, "w", f->left);
  bind (f, "left", f->right);
  test_board_bind (f->board, key ("delete"), GB_KEY_DOWN, absorber);
  start (f);

  send (f, "pad:leftshoulder", GB_KEY_DOWN);
  assert_raised (f, TRUE, FALSE);
  send (f, "pad:righttrigger", GB_KEY_DOWN);
  assert_raised (f, TRUE, TRUE);
  gb_game_input_release_all (f->input);

  /* The board's own use of the left arrow outranks its being the left flipper's key. */
  send (f, "left", GB_KEY_DOWN);
  assert_raised (f, FALSE, TRUE);

  keys = gb_game_input_get_keys (f->input, GB_PAD_A);
  g_assert_cmpuint (keys.len, ==, 1);
  g_assert_cmphex (keys.at[0], ==, key ("delete"));
}

static void
move_axis (SDL_Joystick *pad, SDL_GameControllerAxis axis, int value, GbPadButton button,
           gboolean held)
{
  SDL_JoystickSetVirtualAxis (pad, axis, (Sint16) value);
  TEST_ITERATE_UNTIL (gb_pads_is_held (gb_pads_get (), button) == held);
}

static void
test_hot_plugged_pad (Fixture *f, gconstpointer data)
{
  SDL_Joystick *pad;

  start_with_controls (f);
  TEST_ITERATE_UNTIL (SDL_WasInit (SDL_INIT_GAMECONTROLLER) != 0);
  g_assert_false (gb_pads_are_polled (gb_pads_get ()));

  pad = test_pad_plug_in ();
  test_pad_hold (pad, GB_PAD_LEFT_SHOULDER, TRUE);
  move_axis (pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 30000, GB_PAD_RIGHT_TRIGGER, TRUE);
  assert_raised (f, TRUE, TRUE);

  gb_game_input_set_listening (f->input, FALSE);
  g_assert_false (gb_pads_are_polled (gb_pads_get ()));
  assert_raised (f, FALSE, FALSE);
  gb_game_input_set_listening (f->input, TRUE);
  test_pad_hold (pad, GB_PAD_LEFT_SHOULDER, FALSE);

  test_pad_hold (pad, GB_PAD_LEFT_SHOULDER, TRUE);
  assert_raised (f, TRUE, FALSE);
  test_pad_unplug (pad);
  assert_raised (f, FALSE, FALSE);
}

static void
test_stick_moves_the_pointer (Fixture *f, gconstpointer data)
{
  const GbInputs *inputs;
  SDL_Joystick *pad;

  test_board_add (f->board, &gb_kind_field, "x=1; y=1; followsPointer=true");
  start (f);
  assert_raised (f, FALSE, FALSE);
  pad = test_pad_plug_in ();
  move_axis (pad, SDL_CONTROLLER_AXIS_LEFTX, -32000, GB_PAD_LEFT, TRUE);
  assert_raised (f, FALSE, FALSE);

  inputs = gb_game_get_inputs (f->game);
  g_assert_cmpuint (inputs->len, >, 0);
  g_assert_cmpfloat (gb_inputs_get (inputs, inputs->len - 1)->pointer.x, <, 10);
  g_assert_cmpfloat (gb_inputs_get (inputs, inputs->len - 1)->pointer.y, ==, 10);
  test_pad_unplug (pad);
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *path;
    void (*run) (Fixture *, gconstpointer);
  } tests[] = {
    { "/desktop/input/a-key-is-heard-by-the-next-tick", test_next_tick },
    { "/desktop/input/repeats-and-second-buttons-are-one-hold", test_one_hold },
    { "/desktop/input/controls-are-remapped", test_remapping },
    { "/desktop/input/a-flipper-never-stays-up", test_never_stays_up },
    { "/desktop/input/controls-play-a-classic-board", test_classic_board },
    { "/desktop/input/a-pad-comes-and-goes", test_hot_plugged_pad },
    { "/desktop/input/the-stick-moves-the-pointer", test_stick_moves_the_pointer },
  };

  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, NULL, set_up, tests[i].run, tear_down);
  return g_test_run ();
}
