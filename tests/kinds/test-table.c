/* What must hold for every kind, present or future. */
#include "model/value.h"
#include "support/runs.h"

static void
test_descriptions (void)
{
  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++) {
    g_autoptr (GbRecord) record = gb_record_new (&(*kind)->schema);

    g_assert_true (gb_kinds_find ((*kind)->schema.tag) == *kind);
    if (((*kind)->traits & GB_TRAIT_BODILESS) == 0)
      g_assert_cmpstr ((*kind)->events[GB_EVENT_HIT].key, ==, "hit");
    g_assert_nonnull ((*kind)->actions[GB_ACTION_DEFAULT].key);
    if ((*kind)->start || (*kind)->tick || (*kind)->hit || (*kind)->leave || (*kind)->act)
      g_assert_cmpuint ((*kind)->state_size, >=, sizeof (GbState));

    GB_SCHEMA_FOR_EACH (property, record->schema) {
      g_autofree char *text = gb_value_to_string (record, property);

      g_assert_true (gb_schema_find (record->schema, property->key) == property);
      g_assert_nonnull (property->help);
      g_assert_true (property->type == GB_VALUE_STEPS
                     || gb_value_parse (record, property, text, NULL));
      g_assert_true (gb_value_is_default (record, property));
    }
  }
}

/* Picking, drawing and the broad phase all trust the box. */
static void
test_box_holds_outline (void)
{
  for (guint32 seed = 0; seed < 20; seed++) {
    g_autoptr (GbBoard) board = test_board_new_random (seed);
    g_autoptr (GbWorld) world = gb_world_new (board);

    for (int tick = 0; tick < 60; tick++) {
      test_tick_flapping (world);
      GB_BOARD_FOR_EACH (record, board) {
        const GbGizmo *gizmo = gb_record_as_gizmo (record);
        GbShape outline;

        if (gizmo == NULL || record->id == GB_ID_OUTER_WALLS)
          continue;
        outline = gb_gizmo_get_kind (gizmo)->outline (gizmo);
        g_assert_true (gb_box_covers (
          gb_box_grow (gb_gizmo_get_bounds (gizmo), 2e-4),
          gb_shape_get_bounds (
            &outline, gb_gizmo_get_posed_frame (gizmo, gb_world_get_pose (world, record->id, 1)))));
      }
    }
  }
}

static void
test_terms_and_presets (void)
{
  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++) {
    const GbTerm *const lists[] = { (*kind)->events, (*kind)->actions };

    for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
      for (int term = 0; term == 0 || lists[i][term].key != NULL; term++)
        g_assert_cmpint (gb_terms_find (lists[i], lists[i][term].key), ==, term);
    for (const GbPreset *preset = (*kind)->presets; preset != NULL && preset->label != NULL;
         preset++) {
      g_autoptr (GbGizmo) gizmo = gb_gizmo_new_from_preset (*kind, preset);

      g_assert_true (gb_gizmo_get_kind (gizmo) == *kind);
      g_assert_nonnull (preset->help);
    }
  }
}

/* A copy of a kind that counts the calls of its tick function. */
static struct {
  GbKind kind;
  const GbKind *original;
  guint n_ticks;
} spy;

static gboolean
count_tick (const GbGizmo *gizmo, GbState *state, GbEffects *effects)
{
  spy.n_ticks++;
  return spy.original->tick (gizmo, state, effects);
}

static void
test_idle_gizmos_are_not_ticked (void)
{
  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++) {
    g_autoptr (GbBoard) board = test_board_new ("");
    g_autoptr (GbWorld) world = NULL;

    if ((*kind)->tick == NULL)
      continue;
    spy.original = *kind;
    spy.kind = **kind;
    spy.kind.tick = count_tick;
    test_board_add (board, &spy.kind, "x=5; y=5%s",
                    gb_schema_find (&(*kind)->schema, "running") != NULL ? "; running=false" : "");
    world = gb_world_new (board);
    test_run (world, 30, GB_ID_NONE);
    spy.n_ticks = 0;
    test_run (world, 1, GB_ID_NONE);
    if (spy.n_ticks > 0)
      g_error ("An idle %s is still ticked", (*kind)->schema.tag);
  }
}

/* After the default action, so that there is something to undo. */
static guint64
hash_after_action (const GbKind *kind, guint action, int value)
{
  g_autoptr (GbBoard) board = test_board_new ("");
  GbId list = test_board_add (board, &gb_kind_action_list, "owner=Target; autostart=true");
  g_autofree char *settings =
    g_strdup_printf ("action=%s; value=%d", kind->actions[action].key, value);
  g_autoptr (GbWorld) world = NULL;

  test_board_add (board, kind, "name=Target; x=5; y=5");
  test_board_add (board, &gb_kind_ball, "x=15; y=2");
  test_board_add_step (board, list, 0, GB_STEP_DO, "");
  test_board_add_step (board, list, 0, GB_STEP_DO, settings);
  world = gb_world_new (board);
  test_run (world, 0.1, GB_ID_NONE);
  return gb_world_get_hash (world);
}

static void
test_actions_say_whether_they_take_a_value (void)
{
  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++)
    for (guint i = 0; (*kind)->category != GB_CATEGORY_NONE && (*kind)->actions[i].key != NULL; i++)
      if ((*kind)->actions[i].takes_value
          == (hash_after_action (*kind, i, 1) == hash_after_action (*kind, i, 3)))
        g_error ("%s: takes_value is wrong for %s", (*kind)->schema.tag, (*kind)->actions[i].key);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/all/are-fully-described", test_descriptions);
  g_test_add_func ("/kinds/all/stay-in-their-boxes", test_box_holds_outline);
  g_test_add_func ("/kinds/all/have-sound-terms-and-presets", test_terms_and_presets);
  g_test_add_func ("/kinds/all/cost-nothing-when-idle", test_idle_gizmos_are_not_ticked);
  g_test_add_func ("/kinds/all/say-which-actions-take-a-value",
                   test_actions_say_whether_they_take_a_value);
  return g_test_run ();
}
