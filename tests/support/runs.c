#include "support/runs.h"

#include "geometry/trig.h"

static guint
tick_and_count (GbWorld *world, GbId source)
{
  const GbEvent *events;
  guint n_events = 0, n_hits = 0;

  gb_world_tick (world);
  events = gb_world_get_events (world, &n_events);
  for (guint i = 0; i < n_events; i++)
    n_hits += events[i].source.gizmo == source && events[i].source.event == GB_EVENT_HIT;
  return n_hits;
}

guint
test_run (GbWorld *world, double seconds, GbId source)
{
  guint n_hits = 0;

  for (long tick = lround (seconds * GB_TICKS_PER_SECOND); tick > 0; tick--)
    n_hits += tick_and_count (world, source);
  return n_hits;
}

void
test_run_until_hit (GbWorld *world, double limit_seconds, GbId source)
{
  double deadline = test_get_seconds (world) + limit_seconds;

  while (tick_and_count (world, source) == 0)
    g_assert_cmpfloat (test_get_seconds (world), <, deadline);
}

GbBallReport
test_get_ball (const GbWorld *world, GbId gizmo)
{
  return gb_world_get_ball (world, gb_world_find_ball (world, gizmo));
}

double
test_get_seconds (const GbWorld *world)
{
  return (double) gb_world_get_ticks (world) * GB_TICK_SECONDS;
}

double
test_get_energy (const GbWorld *world)
{
  const GbSettings *settings = gb_board_get_settings (gb_world_get_board (world));
  double energy = 0;

  for (GbBallId id = 0; id < gb_world_count_balls (world); id++) {
    GbBallReport ball = gb_world_get_ball (world, id);
    double rim_speed = ball.spin * ball.radius;
    double potential = gb_vec_dot (gb_settings_get_gravity (settings),
                                   gb_vec_sub (gb_vec (0, settings->height), ball.position));

    energy += ((const GbTranslatable *) ball.gizmo)->mass
              * (gb_vec_length2 (ball.velocity) / 2 + rim_speed * rim_speed / 5 + potential);
  }
  return energy;
}

static gboolean
is_in_play (GbBallReport ball)
{
  return ball.status == GB_BALL_AWAKE || ball.status == GB_BALL_ASLEEP;
}

/* A gizmo that opens for balls may have one in it. */
static double
get_distance_to_solids (const GbGizmo *gizmo, GbFrame frame, GbVec point)
{
  GbPart parts[GB_MAX_PARTS];
  double nearest = INFINITY;

  for (guint i = gb_gizmo_get_parts (gizmo, parts); i-- > 0;) {
    if (parts[i].role == GB_PART_OPENER)
      return INFINITY;
    if (parts[i].role == GB_PART_SOLID)
      nearest =
        fmin (nearest, gb_shape_get_distance (&parts[i].shape, gb_frame_undo (frame, point)));
  }
  return nearest;
}

static double
get_depth (const GbWorld *world, GbBallReport ball)
{
  const GbBoard *board = gb_world_get_board (world);
  GbShape inside = gb_shape_box (gb_settings_get_box (gb_board_get_settings (board)), 0);
  double depth = ball.radius + gb_shape_get_distance (&inside, ball.position);

  g_assert_true (isfinite (ball.position.x + ball.position.y + ball.velocity.x + ball.velocity.y));
  GB_BOARD_FOR_EACH (record, board) {
    const GbGizmo *gizmo = gb_record_as_gizmo (record);
    GbLive live;

    if (gizmo == NULL || record->id == GB_ID_OUTER_WALLS || gizmo->layer != ball.layer)
      continue;
    live = gb_world_get_live (world, record->id, 1);
    if (live.enabled)
      depth = fmax (depth, ball.radius - get_distance_to_solids (gizmo, live.frame, ball.position));
  }
  return depth;
}

double
test_get_depth_in_solids (const GbWorld *world)
{
  double deepest = 0;

  for (GbBallId id = 0; id < gb_world_count_balls (world); id++)
    if (is_in_play (gb_world_get_ball (world, id)))
      deepest = fmax (deepest, get_depth (world, gb_world_get_ball (world, id)));
  return deepest;
}

double
test_get_depth_in_balls (const GbWorld *world)
{
  double deepest = 0;

  for (GbBallId first = 0; first < gb_world_count_balls (world); first++) {
    GbBallReport a = gb_world_get_ball (world, first);

    for (GbBallId second = 0; is_in_play (a) && second < first; second++) {
      GbBallReport b = gb_world_get_ball (world, second);

      if (is_in_play (b) && a.gizmo->layer == b.gizmo->layer)
        deepest = fmax (deepest, a.radius + b.radius - gb_vec_distance (a.position, b.position));
    }
  }
  return deepest;
}

GbVec
test_random_point (GRand *random, double limit)
{
  double x = g_rand_double_range (random, 0, limit);

  return gb_vec (x, g_rand_double_range (random, 0, limit));
}

guint
test_random_term (GRand *random, const GbTerm *terms)
{
  int n_terms = 0;

  while (terms[n_terms].key != NULL)
    n_terms++;
  return (guint) g_rand_int_range (random, 0, n_terms);
}

static void
add_random_gizmo (GbBoard *board, GRand *random)
{
  static const struct {
    const GbKind *kind;
    const char *settings;
  } choices[] = {
    { &gb_kind_square_bumper, "width=1" },
    { &gb_kind_square_bumper, "width=4; height=0.1" },
    { &gb_kind_circle_bumper, "radius=0.5" },
    { &gb_kind_circle_bumper, "radius=0.05" },
    { &gb_kind_triangle_bumper, "width=2" },
    { &gb_kind_left_flipper, "length=2" },
    { &gb_kind_right_flipper, "length=2" },
    { &gb_kind_left_flipper, "length=4; restAngle=60; sweep=55; speed=2000" },
    { &gb_kind_wall, "points=0 0 -200, 3 0; thickness=0" },
    { &gb_kind_wall, "points=0 0, 2 1 120, 4 0 -300, 4.6 0" },
    { &gb_kind_polygon_bumper, "points=0 0, 1.5 2, 3 0, 3 3 -90, 0 3" },
    { &gb_kind_rotor, "length=3; speed=400" },
  };
  int choice = g_rand_int_range (random, 0, G_N_ELEMENTS (choices));
  gboolean on_grid = g_rand_boolean (random);
  double draws[5];
  GbId id;

  for (gsize i = 0; i < G_N_ELEMENTS (draws); i++)
    draws[i] = g_rand_double (random);
  id = test_board_add (board, choices[choice].kind,
                       "%s; x=%.*f; y=%.*f; orientation=%g; elasticity=%g; friction=%g",
                       choices[choice].settings, on_grid ? 0 : 6, 19 * draws[0], on_grid ? 0 : 6,
                       19 * draws[1], on_grid ? 90 * floor (4 * draws[2]) : 360 * draws[2],
                       MIN (1.6 * draws[3], 1), MAX (2 * draws[4] - 1.4, 0));
  if (gb_gizmo_get_kind (gb_board_get_gizmo (board, id))->release_action != GB_ACTION_DEFAULT)
    test_board_bind (board, ' ', GB_KEY_DOWN, id);
}

static void
add_random_ball (GbBoard *board, GRand *random)
{
  static const double radii[] = { 0.25, 0.25, 0.25, 0.05, 0.12, 0.5, 1.2 };
  double draws[7];
  GbVec velocity;

  for (gsize i = 0; i < G_N_ELEMENTS (draws); i++)
    draws[i] = g_rand_double (random);
  velocity =
    gb_vec_scale (gb_direction (360 * draws[2]), draws[3] < 0.3 ? GB_MAX_SPEED : 30 * draws[3]);
  test_board_add (board, &gb_kind_ball,
                  "x=%g; y=%g; xVelocity=%g; yVelocity=%g; radius=%g; mass=%g; elasticity=%g",
                  20 * draws[0], 20 * draws[1], velocity.x, velocity.y, radii[(int) (7 * draws[4])],
                  0.1 + 10 * draws[5] * draws[5], MIN (2 * draws[6], 1));
}

GbBoard *
test_board_new_random (guint32 seed)
{
  static const char *const settings[] = { "", "", TEST_NO_DRAG, (TEST_WEIGHTLESS),
                                          "gravity=80; gravityAngle=130" };
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  GbBoard *board = test_board_new (settings[seed % G_N_ELEMENTS (settings)]);

  for (int i = 0; i < 24; i++)
    add_random_gizmo (board, random);
  for (int i = 0; i < 8; i++)
    add_random_ball (board, random);
  return board;
}

void
test_tick_flapping (GbWorld *world)
{
  guint64 tick = gb_world_get_ticks (world);

  if (tick % 31 == 0 || tick % 113 == 0)
    gb_world_send_key (world, ' ', GB_KEY_DOWN);
  gb_world_tick (world);
}
