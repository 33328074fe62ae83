#include "edit/draft.h"

#include "edit/difference.h"
#include "edit/tree.h"
#include "kinds/references.h"
#include "model/limits.h"

#define MAX_STEM_BYTES (GB_MAX_TEXT_CHARACTERS - 10)

GbDraft *
gb_draft_new (GbDocument *document)
{
  GbDraft *draft = g_new (GbDraft, 1);
  const GbIndex *index = gb_document_get_index (document);

  *draft = (GbDraft){ document,         index,        gb_board_copy (index->board),
                      gb_id_set_new (), GB_RULES_ALL, gb_names_new () };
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

static GbId
add_named (GbDraft *draft, GbGizmo *gizmo, char *name)
{
  g_free (gizmo->name);
  gizmo->name = name;
  gb_names_add (draft->added, gizmo);
  return gb_draft_add (draft, &gizmo->record);
}

GbId
gb_draft_add_gizmo (GbDraft *draft, GbGizmo *gizmo)
{
  g_autofree char *stem = g_strdup (gizmo->record.schema->tag);

  stem[0] = g_ascii_toupper (stem[0]);
  return add_named (draft, gizmo, gb_names_invent_beside (draft->added, draft->index->names, stem));
}

/* The name without its number, and short enough to take any other. */
static char *
dup_stem (const char *name)
{
  const char *end = name + strlen (name);

  if (end - name > MAX_STEM_BYTES)
    end = g_utf8_prev_char (name + MAX_STEM_BYTES);
  while (end > name && g_ascii_isdigit (end[-1]))
    end--;
  return g_strndup (name, (gsize) (end - name));
}

GbId
gb_draft_add_gizmo_as (GbDraft *draft, GbGizmo *gizmo, const char *wish)
{
  g_autofree char *stem = NULL;

  if (gb_names_find (draft->index->names, wish) == NULL
      && gb_names_find (draft->added, wish) == NULL)
    return add_named (draft, gizmo, g_strdup (wish));
  stem = dup_stem (wish);
  return add_named (draft, gizmo, gb_names_invent_beside (draft->added, draft->index->names, stem));
}

GbId
gb_draft_add_resource (GbDraft *draft, GbResourceType type, const char *wish, GBytes *data)
{
  g_autofree char *stem = dup_stem (wish);
  g_autofree char *name = g_strdup (wish);
  g_autoptr (GbRecord) resource = NULL;

  for (guint number = 2; gb_names_find_resource (draft->index->names, name) != NULL
                         || gb_names_find_resource (draft->added, name) != NULL;
       number++) {
    g_free (name);
    name = g_strdup_printf ("%s%u", stem, number);
  }
  resource = &gb_resource_new (type, name, data)->record;
  gb_names_add_resource (draft->added, gb_record_as_resource (resource));
  return gb_draft_add (draft, resource);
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

/* What has the name on the board as it was, and what that is called in the draft. */
static const char *
find_new_name (GbReferent referent, const char *name, gpointer data)
{
  const GbDraft *draft = data;
  const GbRecord *record = gb_names_find_record (draft->index->names, referent, name);

  if (record == NULL)
    return NULL;
  record = gb_board_get (draft->board, record->id);
  return record != NULL ? get_name (record, &referent) : "";
}

gboolean
gb_draft_follow_names (GbDraft *draft, const GbIdSet *ids, GError **error)
{
  g_autoptr (GbIdSet) mentioners = gb_id_set_new ();

  GB_ID_SET_FOR_EACH (id, ids) {
    const GbRecord *after = gb_board_get (draft->board, id);
    GbReferent referent;
    const char *name = get_name (gb_board_get (draft->index->board, id), &referent);

    if (name != NULL && (after == NULL || !g_str_equal (name, get_name (after, &referent))))
      gb_id_set_add_all (mentioners, gb_index_get_mentioners (draft->index, referent, name));
  }
  GB_ID_SET_FOR_EACH (id, mentioners)
    if (gb_board_get (draft->board, id) != NULL
        && !gb_record_map_mentions (gb_draft_edit (draft, id), find_new_name, draft, error))
      return FALSE;
  return TRUE;
}

void
gb_draft_remove (GbDraft *draft, const GbIdSet *ids)
{
  g_autoptr (GbIdSet) doomed = gb_index_with_lists (draft->index, ids);
  g_autoptr (GbIdSet) wires = gb_id_set_new ();

  GB_ID_SET_FOR_EACH (id, doomed) {
    put (draft, id, NULL);
    gb_index_collect_wires (draft->index, id, wires);
  }
  GB_ID_SET_FOR_EACH (id, wires)
    put (draft, id, NULL);
  gb_draft_follow_names (draft, doomed, NULL);
}

GbChange *
gb_draft_to_change (const GbDraft *draft)
{
  return gb_difference_find (draft->index->board, draft->board, draft->touched);
}

gboolean
gb_draft_commit (const GbDraft *draft, GError **error)
{
  g_autoptr (GbChange) change = gb_draft_to_change (draft);

  return gb_document_commit_by (draft->document, change, draft->rules, error);
}

gboolean
gb_draft_commit_and_select (const GbDraft *draft, GbId id, GError **error)
{
  if (!gb_draft_commit (draft, error))
    return FALSE;
  gb_document_select_only (draft->document, id);
  return TRUE;
}
