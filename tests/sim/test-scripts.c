/* Random groups and action lists over gizmos of every kind. */
#include "model/value.h"
#include "support/runs.h"

#define N_GROUPS 4

static const GbTerm *
pick_term (GRand *random, const GbTerm *terms)
{
  return &terms[test_random_term (random, terms)];
}

static const GbGizmo *
pick_gizmo (GRand *random, const GbBoard *board)
{
  const GbGizmo *gizmo = NULL;

  while (gizmo == NULL)
    gizmo = gb_board_get_gizmo (
      board, (GbId) g_rand_int_range (random, 0, (gint32) gb_board_get_free_id (board)));
  return gizmo;
}

/* As often as not, it moves the target. */
static char *
describe_change (GRand *random, const GbGizmo *target)
{
  const GbProperty *properties = target->record.schema->properties, *property;
  g_autoptr (GbRecord) changed = gb_record_copy (&target->record);
  g_autofree char *text = NULL;
  int n_properties = 0;

  while (properties[n_properties].key != NULL)
    n_properties++;
  property = &properties[g_rand_int_range (
    random, 0, g_rand_boolean (random) ? MIN (n_properties, 4) : n_properties)];
  if (property->type == GB_VALUE_SWITCH)
    gb_record_set_number (changed, property, g_rand_boolean (random));
  else if (property->type == GB_VALUE_NUMBER || property->type == GB_VALUE_WHOLE)
    gb_value_set (changed, property, g_rand_double_range (random, 0, 20), NULL);
  text = gb_value_to_string (changed, property);
  return g_strdup_printf ("target=%s; property=%s; to=%s", target->name, property->key, text);
}

static char *
describe_step (GRand *random, GbStepType type, const GbGizmo *target)
{
  switch (type) {
  case GB_STEP_SET:
  case GB_STEP_GLIDE:
    return describe_change (random, target);
  case GB_STEP_DO:
    return g_strdup_printf ("target=%s; action=%s", target->name,
                            pick_term (random, gb_gizmo_get_kind (target)->actions)->key);
  case GB_STEP_WAIT:
  case GB_STEP_BANNER:
    return g_strdup ("seconds=0.1");
  default:
    return gb_schema_find (&gb_step_schemas[type], "target") != NULL
             ? g_strdup_printf ("target=%s", target->name)
             : g_strdup ("");
  }
}

static void
add_list (GRand *random, GbBoard *board)
{
  GbId list = test_board_add (board, &gb_kind_action_list, "autostart=true");
  int depth = 1;

  test_board_add_step (board, list, 0, GB_STEP_REPEAT, "");
  for (int i = 0; i < 8; i++) {
    GbStepType type = g_rand_boolean (random)
                        ? GB_STEP_GLIDE
                        : (GbStepType) g_rand_int_range (random, 0, GB_N_STEP_TYPES);
    g_autofree char *settings = describe_step (random, type, pick_gizmo (random, board));

    test_board_add_step (board, list, depth, type, settings);
    depth = type == GB_STEP_REPEAT || type == GB_STEP_TOGETHER
              ? depth + 1
              : g_rand_int_range (random, 1, depth + 1);
  }
}

static GbBoard *
new_board (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  GbBoard *board = test_board_new_random (seed);

  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++) {
    GbVec at = test_random_point (random, 18);

    if ((*kind)->category != GB_CATEGORY_NONE && g_rand_boolean (random))
      test_board_add (board, *kind, "x=%g; y=%g", at.x, at.y);
  }
  for (int i = 0; i < N_GROUPS; i++)
    test_board_add (board, &gb_kind_group, "name=Group%d; x=10; y=10; level=%d", i, MAX (i - 1, 0));
  for (int i = 0; i < 25; i++) {
    g_autofree char *membership = g_strdup_printf ("group=Group%d", i % N_GROUPS);
    GbId member = pick_gizmo (random, board)->record.id;

    if (member != GB_ID_OUTER_WALLS)
      test_board_set (board, member, membership);
  }
  for (int i = 0; i < 8; i++)
    add_list (random, board);
  for (int i = 0; i < 30; i++) {
    GbId source = pick_gizmo (random, board)->record.id;

    test_board_connect (board, source, pick_gizmo (random, board)->record.id);
  }
  return board;
}

static void
assert_on_the_board (const GbWorld *world)
{
  for (GbBallId id = 0; id < gb_world_count_balls (world); id++) {
    GbBallReport ball = gb_world_get_ball (world, id);

    if (ball.status == GB_BALL_AWAKE || ball.status == GB_BALL_ASLEEP)
      g_assert_true (
        gb_box_has (gb_box_grow (gb_box_sized (20, 20), 0.001 - ball.radius), ball.position));
  }
}

static void
test_random_scripts (void)
{
  for (guint32 seed = 0; seed < (g_test_thorough () ? 1000 : 40); seed++) {
    g_autoptr (GbBoard) board = new_board (seed);
    g_autoptr (GbWorld) straight = gb_world_new (board), restored = gb_world_copy (straight);

    g_test_message ("board %u", seed);
    for (int tick = 0; tick < 4 * GB_TICKS_PER_SECOND; tick++) {
      if (tick % 16 == 0) {
        g_autoptr (GbWorld) original = restored;

        restored = gb_world_copy (original);
        test_tick_flapping (original);
      }
      test_tick_flapping (straight);
      test_tick_flapping (restored);
      assert_on_the_board (straight);
    }
    g_assert_cmphex (gb_world_get_hash (restored), ==, gb_world_get_hash (straight));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sim/scripts/random-ones-repeat-and-keep-balls-on-the-board",
                   test_random_scripts);
  return g_test_run ();
}
