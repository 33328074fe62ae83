#include "support/scenes.h"

#include "support/boards.h"

/* No ball can bounce back out of the bottom row between two looks. */
#define RECYCLE_TICKS 8
#define RELAUNCH_TICKS 1200

static double
uniform (TestScene *scene)
{
  scene->seed = 1664525 * scene->seed + 1013904223;
  return (scene->seed >> 8) / 16777216.0;
}

static TestScene *
scene_new (TestSceneId id, const char *name, const char *settings, int skipped_ticks,
           int timed_ticks)
{
  TestScene *scene = g_new (TestScene, 1);

  *scene =
    (TestScene){ id, name, test_board_new (settings), skipped_ticks, timed_ticks, .seed = 1 };
  return scene;
}

static void
add_ball (TestScene *scene, double x, double y, GbVec velocity, const char *more)
{
  test_board_add (scene->board, &gb_kind_ball,
                  "x=%.17g; y=%.17g; xVelocity=%.17g; yVelocity=%.17g%s", x, y, velocity.x,
                  velocity.y, more);
}

static void
add_at (TestScene *scene, const GbKind *kind, int x, int y, int degrees)
{
  test_board_add (scene->board, kind, "x=%d; y=%d; orientation=%d", x, y, degrees);
}

/* Its key is the tick of the cycle at which it toggles, plus one. */
static void
add_flipper (TestScene *scene, const GbKind *kind, int x, int y, int number)
{
  int lead = 14 * number;
  int tick = (TEST_FLAP_TICKS - 1 - (lead + TEST_FLAP_TICKS - 1) % TEST_FLAP_TICKS);
  gboolean raised = (lead + 2 * TEST_FLAP_TICKS - 1) / TEST_FLAP_TICKS % 2;
  GbId id =
    test_board_add (scene->board, kind, "x=%d; y=%d; raised=%s", x, y, raised ? "true" : "false");

  test_board_bind (scene->board, (GbKey) tick + 1, GB_KEY_DOWN, id);
  scene->flaps_at[tick] = TRUE;
}

static TestScene *
new_classic (void)
{
  TestScene *scene = scene_new (TEST_SCENE_CLASSIC, "S1 classic", "", 0, 144000);

  for (int x = 2; x <= 9; x++)
    add_at (scene, &gb_kind_square_bumper, x, 6, 0);
  for (int x = 1; x <= 17; x++)
    add_at (scene, &gb_kind_circle_bumper, x, x % 2 == 1 ? 9 : 11, 0);
  for (int i = 0; i < 6; i++)
    add_at (scene, &gb_kind_triangle_bumper, 2 + 3 * i, 3, 270);
  add_at (scene, &gb_kind_triangle_bumper, 19, 0, 90);
  for (int k = 0; k < 8; k++)
    add_flipper (scene, k % 2 == 0 ? &gb_kind_left_flipper : &gb_kind_right_flipper, 2 + 2 * k, 14,
                 k);
  add_ball (scene, 19.5, 18.5, gb_vec (0, -50), "");
  return scene;
}

static TestScene *
new_pachinko (void)
{
  TestScene *scene =
    scene_new (TEST_SCENE_PACHINKO, "S2 pachinko", "width=100; height=100", 1200, 2400);

  for (int j = 0; j < 48; j++)
    for (int i = 0; i < 50; i++)
      add_at (scene, &gb_kind_circle_bumper, 2 * i + j % 2, 2 + 2 * j, 0);
  for (int j = 0; j < 40; j++)
    for (int i = 0; i < 25; i++)
      add_ball (scene, 2 + 4 * i, 1.5 + 2 * j, gb_vec (4 * uniform (scene) - 2, 0), "");
  return scene;
}

static TestScene *
new_pile (void)
{
  TestScene *scene =
    scene_new (TEST_SCENE_PILE, "S3 pile", "width=40; height=40; sleeping=false", 0, 2400);

  /* The square root of 0.3, since elasticities multiply. */
  test_board_set (scene->board, GB_ID_OUTER_WALLS, "elasticity=0.5477225575051661");
  for (int j = 0; j < 40; j++)
    for (int i = 0; i < 50; i++)
      add_ball (scene, 1.525 + 0.75 * i + 0.2 * uniform (scene), 39 - 0.75 * j, gb_vec (0, 0),
                "; elasticity=0.5477225575051661");
  return scene;
}

TestScene *
test_scene_new_spread (int side, int balls_across)
{
  g_autofree char *settings = g_strdup_printf ("width=%d; height=%d", side, side);
  TestScene *scene = scene_new (TEST_SCENE_HUGE, "S4 huge", settings, 480, 1200);
  int cells_across = side / 2;
  g_autofree gboolean *has_flipper = g_new0 (gboolean, (gsize) cells_across * (gsize) cells_across);
  int n_flippers = 0;

  for (int y = 2; y <= side - 4; y += 2) {
    for (int x = 2; x <= side - 4; x += 2) {
      double choice = uniform (scene);

      if (choice < 0.4)
        add_at (scene, &gb_kind_circle_bumper, x, y, 0);
      else if (choice < 0.6)
        add_at (scene, &gb_kind_square_bumper, x, y, 0);
      else if (choice < 0.784)
        add_at (scene, &gb_kind_triangle_bumper, x, y, 270);
      else if (choice < 0.8)
        add_flipper (scene, &gb_kind_left_flipper, x, y, n_flippers++);
      has_flipper[y / 2 * cells_across + x / 2] = choice >= 0.784 && choice < 0.8;
    }
  }
  for (int j = 0; j < balls_across; j++) {
    for (int i = 0; i < balls_across; i++) {
      int row = 2 * j;

      while (has_flipper[row * cells_across + (2 + 5 * i) / 2])
        row++;
      add_ball (scene, 2.5 + 5 * i, 1.5 + 2 * row, gb_vec (10 * uniform (scene) - 5, 0), "");
    }
  }
  return scene;
}

static void
add_table_part (TestScene *scene, int column, int row)
{
  double x = 2 + 6 * column + 3 * (row % 2) + uniform (scene), y = 5 + 6 * row + uniform (scene);
  double size = uniform (scene);
  int side = uniform (scene) < 0.5 ? -1 : 1;

  if ((column + row) % 3 == 0) {
    test_board_add (scene->board, &gb_kind_wall,
                    "x=%.17g; y=%.17g; points=0 1 %d, 3 1; orientation=%d; elasticity=0.8", x, y,
                    80 + (int) (100 * size), side * 20);
  } else if ((column + row) % 3 == 1) {
    test_board_add (
      scene->board, &gb_kind_wall,
      "x=%.17g; y=%.17g; points=0 1 -40, 2 1, 3.5 1; orientation=%.17g; elasticity=0.8", x, y,
      side * (30 + 25 * size));
  } else {
    for (int i = 0; i < 3; i++)
      test_board_add (scene->board, &gb_kind_circle_bumper,
                      "x=%.17g; y=%.17g; radius=%.17g; elasticity=0.9", x + 1.1 * i,
                      y + 1.9 * (i % 2), 0.15 + 0.25 * size);
  }
}

static TestScene *
new_table (void)
{
  TestScene *scene = scene_new (TEST_SCENE_TABLE, "S5 table", "width=70; height=90", 1200, 2400);

  for (int row = 0; row < 13; row++)
    for (int column = 0; column < 11 - row % 2; column++)
      add_table_part (scene, column, row);
  for (int i = 0; i < 500; i++) {
    double radius = 0.12 + 0.33 * uniform (scene);
    g_autofree char *more =
      g_strdup_printf ("; radius=%.17g; mass=%.17g; elasticity=0.8", radius, 16 * radius * radius);
    int row = i / 50;

    add_ball (scene, 1.5 + 1.36 * (i % 50), 3.4 + 6 * row, gb_vec (4 * uniform (scene) - 2, 0),
              more);
  }
  return scene;
}

TestScene *
test_scene_new (TestSceneId id)
{
  switch (id) {
  case TEST_SCENE_CLASSIC:
    return new_classic ();
  case TEST_SCENE_PACHINKO:
    return new_pachinko ();
  case TEST_SCENE_PILE:
    return new_pile ();
  case TEST_SCENE_HUGE:
    return test_scene_new_spread (500, 100);
  default:
    return new_table ();
  }
}

void
test_scene_free (TestScene *scene)
{
  gb_board_free (scene->board);
  g_free (scene);
}

static void
recycle (TestScene *scene, TestEngine *engine, int tick)
{
  GbBox playing = gb_settings_get_box (gb_board_get_settings (scene->board));
  double width = playing.max.x;

  playing.max.y -= 1;
  for (guint ball = 0; ball < engine->n_balls; ball++) {
    gboolean fallen = !gb_box_has (playing, engine->get_position (engine, ball));

    if (scene->id == TEST_SCENE_CLASSIC && (fallen || tick % RELAUNCH_TICKS == 0)) {
      engine->place (engine, ball, gb_vec (19.4 + 0.2 * uniform (scene), 18.5), gb_vec (0, -50));
    } else if (fallen) {
      double x = 0.5 + (width - 1) * uniform (scene);

      engine->place (engine, ball, gb_vec (x, 0.5), gb_vec (4 * uniform (scene) - 2, 0));
    }
  }
}

void
test_scene_run (TestScene *scene, TestEngine *engine, int first_tick, int n_ticks)
{
  for (int tick = first_tick; tick < first_tick + n_ticks; tick++) {
    if (scene->flaps_at[tick % TEST_FLAP_TICKS])
      engine->press (engine, (GbKey) (tick % TEST_FLAP_TICKS) + 1);
    if (tick % RECYCLE_TICKS == 0 && scene->id != TEST_SCENE_PILE)
      recycle (scene, engine, tick);
    engine->tick (engine);
  }
}
