#include "edit/arrange.h"
#include "edit/middle.h"
#include "edit/paste.h"
#include "edit/transform.h"
#include "editing.h"
#include "model/value.h"
#include "support/runs.h"

#define SIDE 40
#define N_TRIALS 12

static const GbTransform mirror = { TRUE, { SIDE, 0 } };

static GbVec
reflect (GbVec point)
{
  return gb_vec (SIDE - point.x, point.y);
}

static void
vary_path (GRand *random, GbPath *path)
{
  for (guint i = 0; i < path->n_vertices; i++) {
    path->vertices[i].point.x += g_rand_int_range (random, -4, 5) / 16.0;
    path->vertices[i].bend_degrees += g_rand_int_range (random, -1, 2) * 20;
  }
}

/* Near the board's middle, and without the properties that leave something to chance. */
static GbGizmo *
new_random_gizmo (GRand *random, const GbKind *kind)
{
  GbGizmo *gizmo = gb_gizmo_new (kind);
  GbRecord *record = &gizmo->record;

  GB_SCHEMA_FOR_EACH (property, &kind->schema) {
    if (g_str_equal (property->key, "scatter") || g_str_equal (property->key, "spread"))
      gb_record_set_number (record, property, 0);
    else if (property->type == GB_VALUE_PATH)
      vary_path (random, (GbPath *) gb_record_get_owned (record, property));
    else if (property->type == GB_VALUE_CHOICE)
      gb_record_set_number (record, property, test_random_term (random, property->choices));
    else if (property->type == GB_VALUE_SWITCH && property->section == GB_SECTION_MOTION)
      gb_record_set_number (record, property, g_rand_boolean (random));
    else if (g_strcmp0 (property->unit, "°") == 0)
      gb_value_set (record, property,
                    g_rand_int_range (random, MAX (-179, (int) property->min), 180), NULL);
    else if (property->type == GB_VALUE_NUMBER)
      gb_value_set (record, property, property->initial + g_rand_int_range (random, 0, 9) / 10.0,
                    NULL);
  }
  gb_gizmo_set_name (gizmo, "Subject");
  gizmo->position = gb_vec (15 + g_rand_int_range (random, 0, 40) / 8.0, 18);
  return gizmo;
}

static void
for_every_kind (void (*test) (GRand *random, GbGizmo *gizmo, GbGizmo *image))
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++)
    for (int trial = 0; trial < N_TRIALS && (*kind)->category != GB_CATEGORY_NONE; trial++) {
      g_autoptr (GbGizmo) gizmo = new_random_gizmo (random, *kind);
      g_autoptr (GbGizmo) image = gb_gizmo_copy (gizmo);

      if (trial == 0)
        g_test_message ("%s", (*kind)->schema.tag);
      gb_transform_gizmo (mirror, image);
      test (random, gizmo, image);
    }
}

static double
measure (const GbGizmo *gizmo, const GbShape *shape, GbVec point)
{
  return gb_shape_get_distance (
    shape,
    gb_frame_undo (gb_gizmo_get_posed_frame (gizmo, gb_gizmo_get_start_pose (gizmo)), point));
}

static void
compare_shapes (GRand *random, GbGizmo *gizmo, GbGizmo *image)
{
  GbPart parts[2][GB_MAX_PARTS + 1];
  guint n_parts = gb_gizmo_get_parts (gizmo, parts[0]);

  g_assert_cmpuint (gb_gizmo_get_parts (image, parts[1]), ==, n_parts);
  parts[0][n_parts].shape = gb_gizmo_get_kind (gizmo)->outline (gizmo);
  parts[1][n_parts].shape = gb_gizmo_get_kind (image)->outline (image);
  for (int i = 0; i < 20; i++) {
    GbVec point = gb_vec_add (gb_vec (13, 14), test_random_point (random, 10));

    for (guint part = 0; part <= n_parts; part++)
      g_assert_cmpfloat_with_epsilon (measure (gizmo, &parts[0][part].shape, point),
                                      measure (image, &parts[1][part].shape, reflect (point)),
                                      1e-8);
  }
}

static void
mirror_again (GRand *random, GbGizmo *gizmo, GbGizmo *image)
{
  gb_transform_gizmo (mirror, image);
  g_assert_true (image->record.schema == gizmo->record.schema);
  g_assert_cmphex (gb_record_compare (&image->record, &gizmo->record), ==, 0);
}

/* A key works the gizmo, and a ball is thrown at it. */
static GbWorld *
start_run (GbGizmo *gizmo, GbVec from, GbVec velocity)
{
  g_autoptr (GbBoard) board = test_board_new ("width=40; height=40");

  test_board_bind (board, 'A', GB_KEY_DOWN, gb_board_add (board, &gizmo->record));
  test_board_add (board, &gb_kind_ball, "name=Ball; x=%.3f; y=%.3f; xVelocity=%.3f; yVelocity=%.3f",
                  from.x, from.y, velocity.x, velocity.y);
  return gb_world_new (board);
}

static void
compare_runs (GRand *random, GbGizmo *gizmo, GbGizmo *image)
{
  GbVec from = gb_vec (g_rand_int_range (random, 10, 27), 10);
  GbVec velocity =
    gb_vec_scale (gb_vec_sub (gb_vec_add (gizmo->position, gb_vec (0.625, 0)), from), 4);
  g_autoptr (GbWorld) world = start_run (gizmo, from, velocity);
  g_autoptr (GbWorld) mirrored =
    start_run (image, reflect (from), gb_vec (-velocity.x, velocity.y));

  for (int tick = 0; tick < GB_TICKS_PER_SECOND; tick++) {
    if (tick % 50 == 0) {
      gb_world_send_key (world, 'A', GB_KEY_DOWN);
      gb_world_send_key (mirrored, 'A', GB_KEY_DOWN);
    }
    gb_world_tick (world);
    gb_world_tick (mirrored);
  }
  g_assert_cmpuint (gb_world_count_balls (world), ==, gb_world_count_balls (mirrored));
  for (GbBallId ball = 0; ball < gb_world_count_balls (world); ball++) {
    GbVec expected = reflect (gb_world_get_ball_position (world, ball));

    test_assert_near (gb_world_get_ball_position (mirrored, ball), expected.x, expected.y, 1e-3);
  }
}

static void
test_shapes_are_mirror_images (void)
{
  for_every_kind (compare_shapes);
}

static void
test_twice_is_the_identity (void)
{
  for_every_kind (mirror_again);
}

static void
test_runs_are_mirror_images (void)
{
  for_every_kind (compare_runs);
}

static GbDocument *
open_half_table (void)
{
  return open_document (
    "",
    "<leftFlipper name='LeftFlipper' x='6' y='16'/>"
    "<slingshot name='Bright' x='3' y='11'/>"
    "<popBumper name='Pop' x='8.5' y='4'/>"
    "<wall name='Roof' x='7' y='2' points='0 0 60, 5 0'/>"
    "<plunger name='Plunger' x='19' y='18'/><game name='Game' x='0' y='0'/>",
    "<keyConnect key='leftflipper' keyDirection='down' targetGizmo='LeftFlipper' action='raise'/>"
    "<keyConnect key='leftshift' keyDirection='up' targetGizmo='LeftFlipper' action='lower'/>"
    "<keyConnect key='nudgeleft' keyDirection='down' targetGizmo='Game' action='nudgeLeft'/>"
    "<connect sourceGizmo='Bright' targetGizmo='Game' value='10'/>");
}

static void
test_half_a_table_becomes_whole (void)
{
  g_autoptr (GbDocument) document = open_half_table ();
  const GbBoard *board = gb_document_get_board (document);
  const char *half = "LeftFlipper Bright Pop Roof Game";

  g_assert_cmpfloat (gb_board_find_table_middle (board), ==, 9.5);
  g_assert_cmpfloat (gb_board_find_mirror_line (board, select_named (document, half)), ==, 9.5);
  g_assert_cmpfloat (gb_board_find_mirror_line (board, select_named (document, "Plunger")), ==, 10);
  g_assert_true (gb_document_mirror_copy (document, select_named (document, half), 9.5, NULL));

  /* What is on the middle line, and the game, are not doubled. */
  g_assert_cmpuint (gb_board_get_counts (board).gizmos, ==, 8);
  assert_file_has (document, "<rightFlipper name='RightFlipper' x='11' y='16'/>");
  assert_file_has (document, "'rightflipper' keyDirection='down' targetGizmo='RightFlipper'");
  assert_file_has (document, "'rightshift' keyDirection='up' targetGizmo='RightFlipper'");
  assert_file_has (document,
                   "'nudgeright' keyDirection='down' targetGizmo='Game' action='nudgeRight'");
  assert_file_has (document, "sourceGizmo='Bright1' targetGizmo='Game' value='10'");
  assert_command_refused ("The board has all of that already", gb_document_mirror_copy, document,
                          select_named (document, half), 9.5);

  delete_one (document, find (document, "Plunger")->record.id);
  g_assert_cmpfloat (gb_board_find_table_middle (board), ==, 9.5);
}

static void
test_in_place_swaps_names_and_keys (void)
{
  g_autoptr (GbDocument) document = open_half_table ();
  g_autoptr (GBytes) before = NULL;
  GbId left = find (document, "LeftFlipper")->record.id;

  g_assert_true (
    gb_document_mirror_copy (document, select_named (document, "LeftFlipper"), 10, NULL));
  before = save (document);
  g_assert_true (gb_document_mirror (document, select_all (document), NULL));
  g_assert_cmpuint (find (document, "RightFlipper")->record.id, ==, left);
  assert_file_has (document, "'leftflipper' keyDirection='down' targetGizmo='LeftFlipper'");
  assert_reopens (document);
  g_assert_true (gb_document_mirror (document, select_all (document), NULL));
  assert_saves_as (document, before);
}

static void
test_steps_follow (void)
{
  g_autoptr (GbDocument) document =
    open_document ("",
                   "<squareBumper name='Door' x='2' y='5' width='2'/><actionList name='Open' x='0' "
                   "y='0' owner='Door'>"
                   "<glide property='x' to='5'/><glide property='x' to='1' relative='true'/>"
                   "<glide property='orientation' to='90'/><glide property='y' to='7'/><steer "
                   "min='1' max='6'/></actionList>",
                   "");

  g_assert_true (gb_document_mirror_copy (document, select_named (document, "Door"), 10, NULL));
  assert_file_has (document, "name='Open1' x='19' y='0' owner='Door1'");
  assert_file_has (document, "property='x' to='13'");
  assert_file_has (document, "to='-1' relative='true'");
  assert_file_has (document, "to='-90'");
  assert_file_has (document, "min='12' max='17'");
  g_assert_cmpuint (count_in_file (document, "property='y' to='7'"), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/mirror/shapes-are-mirror-images", test_shapes_are_mirror_images);
  g_test_add_func ("/edit/mirror/twice-is-the-identity", test_twice_is_the_identity);
  g_test_add_func ("/edit/mirror/runs-are-mirror-images", test_runs_are_mirror_images);
  g_test_add_func ("/edit/mirror/half-a-table-becomes-whole", test_half_a_table_becomes_whole);
  g_test_add_func ("/edit/mirror/in-place-swaps-names-and-keys",
                   test_in_place_swaps_names_and_keys);
  g_test_add_func ("/edit/mirror/steps-follow", test_steps_follow);
  return g_test_run ();
}
