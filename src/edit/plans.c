#include "edit/plans.h"

#include "edit/groups.h"
#include "edit/placement.h"
#include "edit/tree.h"
#include "model/error.h"
#include "model/value.h"

#include <glib/gi18n.h>

/* Deeper than gb_tree_get_depth() can say. */
#define LAST_RANK (GB_MAX_NESTING + 2)

GbChange *
gb_plan_place (GbDocument *document, const GbGizmo *const *gizmos, guint n_gizmos)
{
  g_autoptr (GbDraft) draft = gb_draft_new (document);

  for (guint i = 0; i < n_gizmos; i++) {
    g_autoptr (GbGizmo) placed = gb_gizmo_copy (gizmos[i]);

    gb_gizmo_set_group (placed,
                        gb_document_get_receiving_group (document, gb_gizmo_get_kind (placed)));
    gb_draft_add_gizmo (draft, placed);
  }
  return gb_draft_to_change (draft);
}

GbChange *
gb_plan_move (GbDocument *document, const GbIdSet *ids, GbVec offset, GError **error)
{
  const GbIndex *index = gb_document_get_index (document);
  g_autoptr (GbIdSet) carried = gb_index_with_members (index, ids);
  GbChange *change;

  gb_id_set_remove (carried, GB_ID_OUTER_WALLS);
  if (!gb_index_check_unlocked (index, carried, error))
    return NULL;
  change = gb_change_new ();
  GB_ID_SET_FOR_EACH (id, carried) {
    const GbGizmo *gizmo = gb_board_get_gizmo (index->board, id);
    g_autoptr (GbGizmo) moved = NULL;

    if (gizmo == NULL)
      continue;
    moved = gb_gizmo_copy (gizmo);
    gb_placement_shift (moved, offset);
    gb_change_add (change, &gizmo->record, &moved->record);
  }
  return change;
}

static GbChange *
finish (GbDraft *draft, GError **error)
{
  return gb_draft_follow_names (draft, draft->touched, error) ? gb_draft_to_change (draft) : NULL;
}

static gboolean
assign (GbRecord *record, const GbProperty *property, const char *text, GError **error)
{
  if (text != NULL)
    return gb_value_parse (record, property, text, error);
  if (property->required)
    return TRUE;
  if (gb_property_is_owned (property))
    return gb_value_parse (record, property,
                           property->initial_text != NULL ? property->initial_text : "", error);
  gb_record_set_number (record, property, property->initial);
  return TRUE;
}

static gboolean
set_value (GbDraft *draft, GbId id, const char *key, const char *text, GError **error)
{
  const GbRecord *record = gb_board_get (draft->board, id);
  const GbProperty *property = record != NULL ? gb_schema_find (record->schema, key) : NULL;
  const GbGizmo *gizmo = gb_record_as_gizmo (record);
  g_autoptr (GbGizmo) former_group = NULL;

  if (property == NULL)
    return TRUE;
  if (gizmo != NULL && gb_gizmo_is (gizmo, GB_TRAIT_GROUP) && gb_property_is_pose (property))
    former_group = gb_gizmo_copy (gizmo);
  if (!assign (gb_draft_edit (draft, id), property, text, error))
    return FALSE;
  if (former_group != NULL)
    gb_draft_carry_members (draft, former_group);
  return TRUE;
}

static guint
get_rank (const GbIndex *index, GbId id)
{
  const GbGizmo *gizmo = gb_board_get_gizmo (index->board, id);

  return gizmo != NULL && gb_gizmo_is (gizmo, GB_TRAIT_GROUP)
           ? gb_tree_get_depth (gb_index_get_tree (index), gizmo)
           : LAST_RANK;
}

/* Groups go before their members, which they would otherwise carry away from the value. */
static gboolean
set_from_outside_in (GbDraft *draft, const GbIdSet *ids, const char *key, const char *text,
                     GError **error)
{
  g_autoptr (GPtrArray) ranks = g_ptr_array_new_with_free_func ((GDestroyNotify) gb_id_set_free);

  while (ranks->len <= LAST_RANK)
    g_ptr_array_add (ranks, gb_id_set_new ());
  GB_ID_SET_FOR_EACH (id, ids)
    gb_id_set_add (ranks->pdata[get_rank (draft->index, id)], id);
  for (guint rank = 0; rank <= LAST_RANK; rank++)
    GB_ID_SET_FOR_EACH (id, ranks->pdata[rank])
      if (!set_value (draft, id, key, text, error))
        return FALSE;
  return TRUE;
}

GbChange *
gb_plan_set_values (GbDocument *document, const GbIdSet *ids, const char *key, const char *text,
                    GError **error)
{
  g_autoptr (GbDraft) draft = gb_draft_new (document);

  if (g_str_equal (key, "name") && text != NULL && gb_id_set_count (ids) > 1) {
    g_set_error_literal (error, GB_ERROR, GB_ERROR_NAME, _ ("Each needs a name of its own"));
    return NULL;
  }
  return set_from_outside_in (draft, ids, key, text, error) ? finish (draft, error) : NULL;
}

/* Reading each changed value back proves that a file could hold it. */
static gboolean
check_values (GbRecord *record, const GbRecord *former, GError **error)
{
  GbPropertySet touched =
    record->schema == former->schema ? gb_record_compare (record, former) : G_MAXUINT64;

  GB_SCHEMA_FOR_EACH (property, record->schema) {
    g_autofree char *text = NULL;

    if (!gb_property_set_has (touched, record->schema, property)
        || property->type == GB_VALUE_STEPS)
      continue;
    text = gb_value_to_string (record, property);
    if (!gb_value_parse (record, property, text, error))
      return FALSE;
  }
  return TRUE;
}

GbChange *
gb_plan_replace (GbDocument *document, const GbGizmo *edited, GError **error)
{
  g_autoptr (GbDraft) draft = gb_draft_new (document);
  g_autoptr (GbGizmo) copy = gb_gizmo_copy (edited);
  const GbGizmo *former = gb_board_get_gizmo (draft->index->board, edited->record.id);

  g_return_val_if_fail (former != NULL, NULL);

  if (!check_values (&copy->record, &former->record, error))
    return NULL;
  gb_draft_replace (draft, &copy->record);
  gb_draft_carry_members (draft, former);
  return finish (draft, error);
}
