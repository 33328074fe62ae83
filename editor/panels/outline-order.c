#include "panels/outline-order.h"

#include "model/limits.h"

const GbGizmo *
gb_outline_get_parent (GbTree tree, const GbGizmo *gizmo)
{
  if (gb_gizmo_is (gizmo, GB_TRAIT_GROUP) && gb_tree_get_depth (tree, gizmo) > GB_MAX_NESTING)
    return NULL;
  return gb_tree_get_parent (tree, gizmo);
}

guint
gb_outline_get_depth (GbTree tree, const GbGizmo *gizmo)
{
  guint depth = 0;

  while ((gizmo = gb_outline_get_parent (tree, gizmo)) != NULL)
    depth++;
  return depth;
}

gboolean
gb_outline_shows (GbTree tree, const GbIdSet *open, const GbGizmo *gizmo)
{
  while ((gizmo = gb_outline_get_parent (tree, gizmo)) != NULL)
    if (!gb_id_set_has (open, gizmo->record.id))
      return FALSE;
  return TRUE;
}

static void
append_members (GHashTable *members, const GbGizmo *group, GArray *ids)
{
  const GPtrArray *own = g_hash_table_lookup (members, group);

  for (guint i = 0; own != NULL && i < own->len; i++) {
    const GbGizmo *gizmo = own->pdata[i];

    if (gb_gizmo_is (gizmo, GB_TRAIT_GROUP))
      append_members (members, gizmo, g_array_append_val (ids, gizmo->record.id));
  }
  for (guint i = 0; own != NULL && i < own->len; i++) {
    const GbGizmo *gizmo = own->pdata[i];

    if (!gb_gizmo_is (gizmo, GB_TRAIT_GROUP))
      g_array_append_val (ids, gizmo->record.id);
  }
}

void
gb_outline_list (GbTree tree, const GbIdSet *open, GArray *ids)
{
  g_autoptr (GHashTable) members =
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);

  GB_BOARD_FOR_EACH (record, tree.board) {
    const GbGizmo *gizmo = gb_record_as_placed_gizmo (record);
    const GbGizmo *parent = gizmo != NULL ? gb_outline_get_parent (tree, gizmo) : NULL;
    GPtrArray *siblings;

    if (gizmo == NULL || (parent != NULL && !gb_id_set_has (open, parent->record.id)))
      continue;
    siblings = g_hash_table_lookup (members, parent);
    if (siblings == NULL) {
      siblings = g_ptr_array_new ();
      g_hash_table_insert (members, (gpointer) parent, siblings);
    }
    g_ptr_array_add (siblings, (gpointer) gizmo);
  }
  append_members (members, NULL, ids);
}

static int
compare_siblings (const GbGizmo *a, const GbGizmo *b)
{
  int by_kind = gb_gizmo_is (b, GB_TRAIT_GROUP) - gb_gizmo_is (a, GB_TRAIT_GROUP);

  return by_kind != 0 ? by_kind : (a->record.id > b->record.id) - (a->record.id < b->record.id);
}

int
gb_outline_compare (GbTree tree, const GbGizmo *a, const GbGizmo *b)
{
  int deeper = (int) gb_outline_get_depth (tree, a) - (int) gb_outline_get_depth (tree, b);

  for (int i = 0; i < deeper; i++)
    a = gb_outline_get_parent (tree, a);
  for (int i = 0; i < -deeper; i++)
    b = gb_outline_get_parent (tree, b);
  if (a == b)
    return deeper;
  while (gb_outline_get_parent (tree, a) != gb_outline_get_parent (tree, b)) {
    a = gb_outline_get_parent (tree, a);
    b = gb_outline_get_parent (tree, b);
  }
  return compare_siblings (a, b);
}
