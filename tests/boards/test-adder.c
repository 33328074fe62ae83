#include "shipped.h"

/* The board opens showing these. */
enum {
  FIRST_A = 11,
  FIRST_B = 6
};

static void
tap (GbWorld *world, GbKey key)
{
  test_press (world, key);
  gb_world_send_key (world, key, GB_KEY_UP);
  gb_world_tick (world);
}

/* The keys run from the highest bit to the lowest. */
static void
flip_bits (GbWorld *world, const char *keys, int bits)
{
  for (int bit = 0; bit < 4; bit++)
    if (bits & (8 >> bit))
      tap (world, (GbKey) keys[bit]);
}

static void
wait_for_sum (GbWorld *world)
{
  for (int tenths = 0;; tenths++) {
    g_autofree char *busy = gb_world_expand_text (world, "{Busy}");

    if (g_str_equal (busy, "0"))
      return;
    g_assert_cmpint (tenths, <, 80);
    test_run (world, 0.1, GB_ID_NONE);
  }
}

/* Reads the number off the balls themselves, which rest on the doors. */
static int
read_balls (const GbWorld *world)
{
  int number = 0;

  for (GbBallId id = 0; id < gb_world_count_balls (world); id++) {
    GbBallReport ball = gb_world_get_ball (world, id);

    if (ball.status == GB_BALL_GONE)
      continue;
    g_assert_cmpfloat_with_epsilon (ball.position.y, 27, 0.05);
    number += 1 << lround ((22.5 - ball.position.x) / 4.5);
  }
  return number;
}

static void
assert_shows_sum (const GbWorld *world, int a, int b)
{
  int sum = a + b;
  g_autofree char *shown =
    gb_world_expand_text (world, "{A} + {B} = {Sum} = {Bit16}{Bit8}{Bit4}{Bit2}{Bit1}");
  g_autofree char *expected = g_strdup_printf ("%d + %d = %d = %d%d%d%d%d", a, b, sum, sum / 16,
                                               sum / 8 % 2, sum / 4 % 2, sum / 2 % 2, sum % 2);

  g_assert_cmpstr (shown, ==, expected);
  g_assert_cmpint (read_balls (world), ==, sum);
}

/* In one run, so each sum must also clear away the one before. */
static void
test_every_sum (void)
{
  g_autoptr (GbWorld) world = test_start_shipped_board ("adder.gb");
  int last_a = FIRST_A, last_b = FIRST_B;

  for (int pair = 0; pair < 256; pair++) {
    int a = pair / 16, b = pair % 16;

    flip_bits (world, "1234", a ^ last_a);
    flip_bits (world, "QWER", b ^ last_b);
    tap (world, GB_KEY_LAUNCH);
    wait_for_sum (world);
    assert_shows_sum (world, a, b);
    last_a = a;
    last_b = b;
  }
}

static void
click (GbWorld *world, double x, double y)
{
  gb_world_set_pointer (world, gb_vec (x, y));
  tap (world, GB_KEY_MOUSE_LEFT);
}

static void
test_pointer (void)
{
  g_autoptr (GbWorld) world = test_start_shipped_board ("adder.gb");

  click (world, 13.5, 3.75);
  click (world, 27, 8.5);
  wait_for_sum (world);
  assert_shows_sum (world, FIRST_A + 4, FIRST_B);
}

static void
test_impatience (void)
{
  g_autoptr (GbWorld) world = test_start_shipped_board ("adder.gb");

  tap (world, GB_KEY_LAUNCH);
  while (test_get_seconds (world) < 4) {
    flip_bits (world, "1Q4R", 15);
    tap (world, GB_KEY_LAUNCH);
    test_run (world, 0.3, GB_ID_NONE);
  }
  wait_for_sum (world);
  assert_shows_sum (world, FIRST_A, FIRST_B);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/boards/adder/gets-all-256-sums", test_every_sum);
  g_test_add_func ("/boards/adder/is-worked-with-the-pointer", test_pointer);
  g_test_add_func ("/boards/adder/ignores-input-while-it-adds", test_impatience);
  return g_test_run ();
}
