#include "support/scripts.h"

static void
test_band (void)
{
  GbBallReport ball =
    test_shoot (&gb_kind_slingshot, "points=0 0, 4 0, 0 4; elasticity=0.5; scatter=0",
                "x=12; y=9; yVelocity=4", "0.4", "hit");

  test_assert_near (ball.velocity, 0, -12, 1e-6);
}

static void
test_gentle (void)
{
  GbBallReport ball =
    test_shoot (&gb_kind_slingshot, "points=0 0, 4 0, 0 4; elasticity=0.5; scatter=0",
                "x=12; y=9; yVelocity=1", "1", "hit");

  test_assert_near (ball.velocity, 0, -0.5, 1e-6);
}

static void
test_back (void)
{
  GbBallReport ball =
    test_shoot (&gb_kind_slingshot, "points=0 0, 4 0, 0 4; elasticity=0.5; scatter=0",
                "x=9; y=12; xVelocity=4", "0.4", "");

  test_assert_near (ball.velocity, -2, 0, 1e-6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/slingshot/kicks-from-its-band", test_band);
  g_test_add_func ("/kinds/slingshot/lets-a-gentle-ball-be", test_gentle);
  g_test_add_func ("/kinds/slingshot/is-a-plain-bumper-elsewhere", test_back);
  return g_test_run ();
}
