#include "edit/arrange.h"
#include "edit/groups.h"
#include "edit/paste.h"
#include "edit/slot.h"
#include "edit/stacking.h"
#include "editing.h"

static void
mark_saved (GbDocument *document)
{
  gb_document_set_saved_revision (document, gb_document_get_revision (document));
}

static const GbRecord *
choose_record (GRand *random, const GbBoard *board)
{
  const GbRecord *record = NULL;

  while (record == NULL)
    record = gb_board_get (board, g_rand_int (random) % gb_board_get_free_id (board));
  return record;
}

static void
place_at_random (GRand *random, GbDocument *document)
{
  int n_kinds = (int) g_strv_length ((char **) gb_kinds);
  g_autoptr (GbGizmo) gizmo = gb_gizmo_new (gb_kinds[g_rand_int_range (random, 0, n_kinds)]);

  gizmo->position = gb_vec (g_rand_int_range (random, 0, 20), g_rand_int_range (random, 0, 20));
  if (gb_gizmo_get_kind (gizmo)->category != GB_CATEGORY_NONE)
    gb_document_place (document, gizmo, NULL);
}

/* Sets any property of a record, or of one of its steps. */
static void
set_at_random (GRand *random, GbDocument *document, const GbRecord *holder, GbSlot slot)
{
  g_autofree char *text = g_strdup_printf ("%d", g_rand_int_range (random, 0, 25));
  g_autoptr (GArray) choices = NULL;
  int n_properties = 0;

  GB_SCHEMA_FOR_EACH (property, holder->schema)
    n_properties++;
  if (n_properties == 0)
    return;
  slot.property = &holder->schema->properties[g_rand_int_range (random, 0, n_properties)];
  if (slot.property->type != GB_VALUE_REFERENCE) {
    gb_document_set_slot (document, slot, text, NULL);
    return;
  }
  choices = gb_slot_list_choices (slot, gb_document_get_index (document), "", 100);
  if (choices->len == 0)
    return;
  gb_document_set_slot (document, slot,
                        g_array_index (choices, GbChoice, g_rand_int (random) % choices->len).text,
                        NULL);
}

static void
edit_steps_at_random (GRand *random, GbDocument *document, const GbActionList *list)
{
  GbId id = list->gizmo.record.id;
  guint step = list->steps->len > 0 ? g_rand_int (random) % list->steps->len : GB_STEP_NONE;
  int choice = step == GB_STEP_NONE ? 0 : g_rand_int_range (random, 0, 10);

  if (choice < 3)
    gb_document_add_step (document, id, g_rand_int (random) % GB_N_STEP_TYPES, &step, NULL);
  else if (choice < 6)
    gb_document_move_step (document, id, g_rand_int (random) % (GB_STEP_MOVE_OUT + 1), &step, NULL);
  else if (choice < 9)
    set_at_random (random, document, &list->steps->at[step]->record, (GbSlot){ id, .step = step });
  else
    gb_document_remove_step (document, id, step, NULL);
}

static void
add_resource_at_random (GRand *random, GbDocument *document)
{
  g_autoptr (GBytes) data = g_bytes_new_static ("data", 4);

  gb_document_add_resource (document, g_rand_int (random) % GB_N_RESOURCE_TYPES, "file", data,
                            NULL);
}

static void
paste_at_random (GRand *random, GbDocument *document, const GbIdSet *ids)
{
  g_autoptr (GbBoard) clip = gb_clip_new (gb_document_get_index (document), ids);

  gb_document_paste_near (document, clip, gb_vec (g_rand_int_range (random, -5, 6), 1), NULL);
}

static void
arrange_at_random (GRand *random, GbDocument *document, const GbIdSet *ids)
{
  int choice = g_rand_int_range (random, 0, 9);

  gb_document_select (document, ids);
  if (choice == 0)
    gb_document_mirror (document, ids, NULL);
  else if (choice == 1)
    gb_document_mirror_copy (document, ids, 10, NULL);
  else if (choice == 2)
    gb_document_duplicate (document, ids, NULL);
  else if (choice == 3)
    paste_at_random (random, document, ids);
  else if (choice == 4)
    gb_document_align (document, ids, g_rand_int (random) % (GB_ALIGNMENT_BOTTOM + 1), NULL);
  else if (choice == 5)
    gb_document_restack (document, ids, g_rand_int (random) % (GB_STACKING_TO_BACK + 1), NULL);
  else if (choice == 6)
    gb_document_guard_selection (document, g_rand_int (random) % (GB_GUARD_HIDE + 1), NULL);
  else if (choice == 7)
    gb_document_unguard_all (document, GB_GUARD_LOCK, NULL);
  else
    gb_document_move (document, gb_vec (0.25, -1), NULL);
}

static void
edit_gizmos_at_random (GRand *random, GbDocument *document, GbId gizmo, GbId other)
{
  g_autoptr (GbIdSet) ids = gb_id_set_new_single (gizmo);
  int choice = g_rand_int_range (random, 0, 12);

  gb_id_set_add (ids, other);
  if (choice == 0)
    gb_document_rotate (document, ids, NULL);
  else if (choice == 1)
    gb_document_bind_key (document, (GbKey) g_rand_int_range (random, 'A', 'D'), ids, NULL);
  else if (choice == 2)
    gb_document_group (document, ids, NULL);
  else if (choice == 3)
    gb_document_ungroup (document, ids, NULL);
  else if (choice == 4)
    gb_document_add_list (document, gizmo, NULL);
  else if (choice < 7)
    try_wire (document, gizmo, other);
  else
    arrange_at_random (random, document, ids);
}

static void
edit_at_random (GRand *random, GbDocument *document)
{
  const GbRecord *record = choose_record (random, gb_document_get_board (document));
  const GbRecord *other = choose_record (random, gb_document_get_board (document));
  g_autoptr (GbIdSet) ids = gb_id_set_new_single (record->id);
  int choice = g_rand_int_range (random, 0, 40);

  if (choice < 2 && record->id != GB_ID_SETTINGS)
    gb_document_delete (document, ids, NULL);
  else if (choice < 3)
    add_resource_at_random (random, document);
  else if (choice < 6)
    place_at_random (random, document);
  else if (choice < 18)
    set_at_random (random, document, record, (GbSlot){ record->id, .step = GB_STEP_NONE });
  else if (gb_record_as_action_list (record) != NULL)
    edit_steps_at_random (random, document, gb_record_as_action_list (record));
  else if (gb_record_as_gizmo (record) != NULL && gb_record_as_gizmo (other) != NULL)
    edit_gizmos_at_random (random, document, record->id, other->id);
}

static void
test_random_edits_undo_exactly (void)
{
  for (guint32 seed = 1; seed <= 5; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (GbBoard) empty = gb_board_new_empty ();
    g_autoptr (GbDocument) document = gb_document_new (empty);
    g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

    g_ptr_array_add (states, save (document));
    while (states->len < 600) {
      mark_saved (document);
      edit_at_random (random, document);
      if (gb_document_is_modified (document))
        g_ptr_array_add (states, save (document));
      if (states->len > 1 && g_rand_int_range (random, 0, 10) == 0) {
        gb_document_undo (document);
        g_ptr_array_remove_index (states, states->len - 1);
      }
      assert_saves_as (document, states->pdata[states->len - 1]);
    }
    assert_reopens (document);

    for (guint i = states->len - 1; i > 0; i--) {
      gb_document_undo (document);
      assert_saves_as (document, states->pdata[i - 1]);
    }
    g_assert_false (gb_document_can_undo (document));
    for (guint i = 1; i < states->len; i++) {
      gb_document_redo (document);
      assert_saves_as (document, states->pdata[i]);
    }
  }
}

static void
test_unsaved_mark_follows_undo (void)
{
  g_autoptr (GbBoard) board = gb_board_new_empty ();
  g_autoptr (GbIdSet) ids =
    gb_id_set_new_single (test_board_add (board, &gb_kind_triangle_bumper, "x=1; y=1"));
  g_autoptr (GbDocument) document = gb_document_new (board);

  gb_document_rotate (document, ids, NULL);
  mark_saved (document);
  gb_document_rotate (document, ids, NULL);
  g_assert_true (gb_document_is_modified (document));
  gb_document_undo (document);
  g_assert_false (gb_document_is_modified (document));
  gb_document_undo (document);
  g_assert_true (gb_document_is_modified (document));

  /* As many steps in as the save was, but on another branch. */
  gb_document_clear (document);
  g_assert_true (gb_document_is_modified (document));
  g_assert_false (gb_document_can_redo (document));
}

static void
count (guint *n_notifications)
{
  (*n_notifications)++;
}

static void
test_large_delete_notifies_once (void)
{
  g_autoptr (GbBoard) board = test_board_new ("width=1000; height=1000");
  g_autoptr (GbDocument) document = NULL;
  guint n_notifications = 0;
  GbCounts counts;

  for (int i = 0; i < 100000; i++)
    test_board_connect (
      board, GB_ID_OUTER_WALLS,
      test_board_add (board, &gb_kind_square_bumper, "x=%d; y=%d", i % 1000, i / 1000));
  document = gb_document_new (board);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (count), &n_notifications);

  gb_document_select_all (document);
  g_assert_true (gb_document_delete (document, gb_document_get_selection (document), NULL));
  counts = gb_board_get_counts (gb_document_get_board (document));
  g_assert_cmpuint (counts.gizmos + counts.connections, ==, 0);
  g_assert_cmpuint (gb_id_set_count (gb_document_get_selection (document)), ==, 0);
  g_assert_cmpuint (n_notifications, ==, 1);

  gb_document_undo (document);
  counts = gb_board_get_counts (gb_document_get_board (document));
  g_assert_cmpuint (counts.gizmos + counts.connections, ==, 200000);
  g_assert_cmpuint (n_notifications, ==, 2);
}

/* Returns whether any of a few values suited the property and differed from its own. */
static gboolean
change_and_undo (GbDocument *document, GbId id, const GbProperty *property)
{
  static const char *const choices[] = { "1",     "2",       "0.5",           "true",
                                         "false", "#123456", "0 0, 1 0, 1 1", "Other" };
  g_autoptr (GBytes) before = save (document);
  g_autoptr (GBytes) after = NULL;

  mark_saved (document);
  if (property->choices != NULL)
    gb_document_set_value (document, id, property, property->choices[property->initial == 0].key,
                           NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (choices) && !gb_document_is_modified (document); i++)
    gb_document_set_value (document, id, property, choices[i], NULL);
  if (!gb_document_is_modified (document))
    return FALSE;
  after = save (document);
  gb_document_undo (document);
  assert_saves_as (document, before);
  gb_document_redo (document);
  assert_saves_as (document, after);
  gb_document_undo (document);
  return !g_bytes_equal (before, after);
}

static void
test_every_property_of_every_kind (void)
{
  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++) {
    g_autoptr (GbBoard) board = test_board_new ("width=60; height=60");
    g_autoptr (GbGizmo) gizmo = gb_gizmo_new (*kind);
    g_autoptr (GbDocument) document = NULL;
    g_autoptr (GBytes) empty = NULL;
    GbId id;

    if ((*kind)->category == GB_CATEGORY_NONE)
      continue;
    test_board_add (board, &gb_kind_group, "name=Other");
    id = gb_board_get_free_id (board);
    document = gb_document_new (board);
    empty = save (document);
    gizmo->position = gb_vec (30, 30);
    g_assert_true (gb_document_place (document, gizmo, NULL));
    GB_SCHEMA_FOR_EACH (property, &(*kind)->schema)
      if (property->type != GB_VALUE_STEPS && !change_and_undo (document, id, property))
        g_error ("Could not change the %s of a %s", property->key, (*kind)->schema.tag);
    gb_document_undo (document);
    assert_saves_as (document, empty);
  }
}

static void
test_a_stand_in_edits_later (void)
{
  g_autoptr (GbDocument) document = open_document ("", "<squareBumper name='S' x='1' y='1'/>", "");
  g_autoptr (GbDocument) stand_in = NULL;
  g_autoptr (GBytes) before = NULL;
  GbId id = find (document, "S")->record.id;

  set_value (document, id, "x", "2");
  before = save (document);
  select_named (document, "S");
  stand_in = gb_document_lend (document);
  g_assert_true (gb_document_duplicate (stand_in, gb_document_get_selection (stand_in), NULL));
  assert_refused (document, id, "x", "3", "The last edit is still being made");
  gb_document_undo (document);
  assert_saves_as (document, before);

  gb_document_take_back (document, stand_in);
  g_assert_cmpuint (gb_id_set_get_single (gb_document_get_selection (document)), ==,
                    find (document, "S1")->record.id);
  gb_document_undo (document);
  assert_saves_as (document, before);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/history/random-edits-undo-exactly", test_random_edits_undo_exactly);
  g_test_add_func ("/edit/history/unsaved-mark-follows-undo", test_unsaved_mark_follows_undo);
  g_test_add_func ("/edit/history/large-delete-notifies-once", test_large_delete_notifies_once);
  g_test_add_func ("/edit/history/every-property-of-every-kind-undoes",
                   test_every_property_of_every_kind);
  g_test_add_func ("/edit/history/a-stand-in-edits-later", test_a_stand_in_edits_later);
  return g_test_run ();
}
