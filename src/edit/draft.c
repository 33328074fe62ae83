#include "edit/draft.h"

#include "edit/references.h"
#include "edit/tree.h"

GbDraft *
gb_draft_new (GbDocument *document)
{
  GbDraft *draft = g_new (GbDraft, 1);
  const GbIndex *index = gb_document_get_index (document);

  *draft =
    (GbDraft){ document, index, gb_board_copy (index->board), gb_id_set_new (), gb_names_new () };
  return draft;
}

void
gb_draft_free (GbDraft *draft)
{
  gb_names_free (draft->added);
  gb_id_set_free (draft->touched);
  gb_board_free (draft->board);
  g_free (draft);
}

static void
put (GbDraft *draft, GbId id, const GbRecord *record)
{
  gb_board_put (draft->board, id, record);
  gb_id_set_add (draft->touched, id);
}

GbRecord *
gb_draft_edit (GbDraft *draft, GbId id)
{
  if (!gb_id_set_has (draft->touched, id)) {
    g_autoptr (GbRecord) copy = gb_record_copy (gb_board_get (draft->board, id));

    put (draft, id, copy);
  }
  return (GbRecord *) gb_board_get (draft->board, id);
}

void
gb_draft_replace (GbDraft *draft, GbRecord *record)
{
  put (draft, record->id, record);
}

GbId
gb_draft_add (GbDraft *draft, GbRecord *record)
{
  gb_id_set_add (draft->touched, gb_board_add (draft->board, record));
  return record->id;
}

GbId
gb_draft_add_gizmo (GbDraft *draft, GbGizmo *gizmo)
{
  g_autofree char *stem = g_strdup (gizmo->record.schema->tag);
  g_autofree char *name = NULL;

  stem[0] = g_ascii_toupper (stem[0]);
  name = gb_names_invent_beside (draft->added, draft->index->names, stem);
  gb_gizmo_set_name (gizmo, name);
  gb_names_add (draft->added, gizmo);
  return gb_draft_add (draft, &gizmo->record);
}

/* NULL for a record that cannot be referred to. */
static const char *
get_name (const GbRecord *record, GbReferent *referent)
{
  const GbGizmo *gizmo = gb_record_as_gizmo (record);
  const GbResource *resource = gb_record_as_resource (record);

  *referent = gizmo != NULL ? GB_REFERENT_GIZMO : GB_REFERENT_RESOURCE;
  if (gizmo != NULL)
    return gizmo->name;
  return resource != NULL ? resource->name : NULL;
}

/* Returns the wires and lists that hang on them. */
static GbIdSet *
remove_records (GbDraft *draft, const GbIdSet *ids, GPtrArray *removed)
{
  g_autofree GbId *list = gb_id_set_list (ids);
  GbIdSet *dependants = gb_id_set_new ();

  for (const GbId *id = list; *id != GB_ID_NONE; id++) {
    const GbRecord *record = gb_board_get (draft->index->board, *id);

    if (gb_board_get (draft->board, *id) == NULL)
      continue;
    put (draft, *id, NULL);
    g_ptr_array_add (removed, (gpointer) record);
    gb_index_collect_wires (draft->index, *id, dependants);
    if (gb_record_as_gizmo (record) != NULL)
      gb_index_collect_lists (draft->index, gb_record_as_gizmo (record), dependants);
  }
  return dependants;
}

static void
drop_mentions (const GbRecord *removed, GbDraft *draft)
{
  GbReferent referent;
  const char *name = get_name (removed, &referent);
  g_autofree GbId *mentioners = NULL;

  if (name == NULL)
    return;
  mentioners = gb_index_list_mentioners (draft->index, referent, name);
  for (const GbId *other = mentioners; *other != GB_ID_NONE; other++)
    if (gb_board_get (draft->board, *other) != NULL)
      gb_record_drop_mentions (gb_draft_edit (draft, *other), referent, name);
}

void
gb_draft_remove (GbDraft *draft, const GbIdSet *ids)
{
  g_autoptr (GPtrArray) removed = g_ptr_array_new ();
  g_autoptr (GbIdSet) dependants = remove_records (draft, ids, removed);

  while (gb_id_set_count (dependants) > 0) {
    g_autoptr (GbIdSet) doomed = dependants;

    dependants = remove_records (draft, doomed, removed);
  }
  g_ptr_array_foreach (removed, (GFunc) drop_mentions, draft);
}

gboolean
gb_draft_follow_name (GbDraft *draft, GbId id, GError **error)
{
  GbReferent referent;
  const char *name = get_name (gb_board_get (draft->index->board, id), &referent);
  const char *new_name = get_name (gb_board_get (draft->board, id), &referent);
  g_autofree GbId *mentioners = NULL;

  if (g_strcmp0 (name, new_name) == 0)
    return TRUE;
  mentioners = gb_index_list_mentioners (draft->index, referent, name);
  for (const GbId *other = mentioners; *other != GB_ID_NONE; other++)
    if (!gb_record_rename_mentions (gb_draft_edit (draft, *other), referent, name, new_name, error))
      return FALSE;
  return TRUE;
}

GbChange *
gb_draft_to_change (const GbDraft *draft)
{
  g_autofree GbId *ids = gb_id_set_list (draft->touched);
  GbChange *change = gb_change_new ();

  for (const GbId *id = ids; *id != GB_ID_NONE; id++)
    gb_change_add (change, gb_board_get (draft->index->board, *id),
                   gb_board_get (draft->board, *id));
  return change;
}

gboolean
gb_draft_commit (const GbDraft *draft, GError **error)
{
  g_autoptr (GbChange) change = gb_draft_to_change (draft);

  return gb_document_commit (draft->document, change, error);
}

gboolean
gb_draft_commit_and_select (const GbDraft *draft, GbId id, GError **error)
{
  if (!gb_draft_commit (draft, error))
    return FALSE;
  gb_document_select_only (draft->document, id);
  return TRUE;
}
