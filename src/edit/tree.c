#include "edit/tree.h"

#include "model/error.h"
#include "model/group.h"
#include "model/step.h"

#include <glib/gi18n.h>

const GbGizmo *
gb_tree_get_parent (GbTree tree, const GbGizmo *gizmo)
{
  const GbGizmo *parent = tree.changed != NULL ? gb_names_find_group (tree.changed, gizmo) : NULL;

  if (parent == NULL)
    parent = gb_names_find_group (tree.names, gizmo);
  return parent != NULL && gb_board_get_gizmo (tree.board, parent->record.id) == parent ? parent
                                                                                        : NULL;
}

static void
climb (GbTree tree, const GbGizmo *gizmo, GbLineage *lineage)
{
  for (lineage->len = 0; gizmo != NULL && lineage->len < G_N_ELEMENTS (lineage->at);
       gizmo = gb_tree_get_parent (tree, gizmo))
    lineage->at[lineage->len++] = gizmo;
}

static void
trace (GbTree tree, const GbGizmo *gizmo, GbLineage *lineage)
{
  const GbGizmo *parent =
    gizmo != NULL && tree.recent != NULL ? gb_tree_get_parent (tree, gizmo) : NULL;

  if (parent == NULL) {
    climb (tree, gizmo, lineage);
    return;
  }
  if (tree.recent->at[0] != parent)
    climb (tree, parent, tree.recent);
  lineage->len = MIN (tree.recent->len + 1, G_N_ELEMENTS (lineage->at));
  lineage->at[0] = gizmo;
  memcpy (lineage->at + 1, tree.recent->at, (lineage->len - 1) * sizeof (const GbGizmo *));
}

guint
gb_tree_get_depth (GbTree tree, const GbGizmo *gizmo)
{
  GbLineage lineage;

  trace (tree, gizmo, &lineage);
  return lineage.len - 1;
}

const GbGizmo *
gb_tree_find_around (GbTree tree, const GbGizmo *gizmo, const GbIdSet *ids)
{
  GbLineage lineage;

  trace (tree, gizmo, &lineage);
  for (guint i = lineage.len; i > 1; i--)
    if (gb_id_set_has (ids, lineage.at[i - 1]->record.id))
      return lineage.at[i - 1];
  return NULL;
}

static gboolean
inherits_switch (GbTree tree, const GbGizmo *gizmo, gsize offset)
{
  GbLineage lineage;

  trace (tree, gizmo, &lineage);
  for (guint i = 0; i < lineage.len; i++)
    if (G_STRUCT_MEMBER (const gboolean, lineage.at[i], offset))
      return TRUE;
  return FALSE;
}

gboolean
gb_tree_is_locked (GbTree tree, const GbGizmo *gizmo)
{
  return inherits_switch (tree, gizmo, offsetof (GbGizmo, locked));
}

gboolean
gb_tree_is_hidden (GbTree tree, const GbGizmo *gizmo)
{
  return inherits_switch (tree, gizmo, offsetof (GbGizmo, hidden));
}

GbEntrance
gb_tree_get_entrance (GbTree tree, const GbGizmo *gizmo)
{
  GbEntrance entrance = { 0 };
  GbLineage lineage;

  trace (tree, gizmo, &lineage);
  for (guint i = 0; i < lineage.len; i++) {
    if (entrance.level == 0 && gb_gizmo_is (lineage.at[i], GB_TRAIT_GROUP))
      entrance.level = ((const GbGroup *) lineage.at[i])->level;
    if (entrance.switched_off == GB_ID_NONE && !lineage.at[i]->enabled)
      entrance.switched_off = lineage.at[i]->record.id;
  }
  return entrance;
}

static gboolean
levels_meet (int a, int b)
{
  return a == 0 || b == 0 || a == b;
}

gboolean
gb_tree_are_active_together (GbTree tree, const GbGizmo *a, const GbGizmo *b)
{
  GbEntrance first = gb_tree_get_entrance (tree, a), second = gb_tree_get_entrance (tree, b);

  return levels_meet (first.level, second.level) && first.switched_off == second.switched_off;
}

gboolean
gb_tree_is_in_level (GbTree tree, const GbGizmo *gizmo, int level)
{
  return level == 0 || levels_meet (gb_tree_get_entrance (tree, gizmo).level, level);
}

void
gb_index_collect_members (const GbIndex *index, const char *group, GbIdSet *members)
{
  g_autoptr (GPtrArray) groups = g_ptr_array_new ();

  g_ptr_array_add (groups, (gpointer) group);
  for (guint i = 0; i < groups->len; i++) {
    const GbIdSet *ids = gb_index_get_mentioners (index, GB_REFERENT_GIZMO, groups->pdata[i]);

    GB_ID_SET_FOR_EACH (id, ids) {
      const GbGizmo *gizmo =
        gb_id_set_has (members, id) ? NULL : gb_board_get_gizmo (index->board, id);

      if (gizmo == NULL || g_strcmp0 (gizmo->group, groups->pdata[i]) != 0)
        continue;
      gb_id_set_add (members, id);
      if (gb_gizmo_is (gizmo, GB_TRAIT_GROUP))
        g_ptr_array_add (groups, gizmo->name);
    }
  }
}

GbIdSet *
gb_index_with_members (const GbIndex *index, const GbIdSet *ids)
{
  GbIdSet *all = gb_id_set_copy (ids);

  GB_ID_SET_FOR_EACH (id, ids) {
    const GbGizmo *gizmo = gb_board_get_gizmo (index->board, id);

    if (gizmo != NULL && gb_gizmo_is (gizmo, GB_TRAIT_GROUP))
      gb_index_collect_members (index, gizmo->name, all);
  }
  return all;
}

GbIdSet *
gb_index_get_outermost (const GbIndex *index, const GbIdSet *ids)
{
  GbTree tree = GB_TREE_FOR_MANY (index);
  GbIdSet *outermost = gb_id_set_new ();

  GB_ID_SET_FOR_EACH (id, ids) {
    const GbGizmo *gizmo = gb_record_as_placed_gizmo (gb_board_get (index->board, id));

    if (gizmo != NULL && gb_tree_find_around (tree, gizmo, ids) == NULL)
      gb_id_set_add (outermost, id);
  }
  return outermost;
}

void
gb_index_collect_lists (const GbIndex *index, const GbGizmo *owner, GbIdSet *lists)
{
  const GbIdSet *ids = gb_index_get_mentioners (index, GB_REFERENT_GIZMO, owner->name);

  GB_ID_SET_FOR_EACH (id, ids) {
    const GbActionList *list = gb_record_as_action_list (gb_board_get (index->board, id));

    if (list != NULL && g_strcmp0 (list->owner, owner->name) == 0)
      gb_id_set_add (lists, id);
  }
}

GbIdSet *
gb_index_with_lists (const GbIndex *index, const GbIdSet *ids)
{
  GbIdSet *all = gb_id_set_copy (ids);
  g_autoptr (GbIdSet) found = gb_id_set_copy (ids);

  while (gb_id_set_count (found) > 0) {
    g_autoptr (GbIdSet) owners = g_steal_pointer (&found);

    found = gb_id_set_new ();
    GB_ID_SET_FOR_EACH (id, owners)
      if (gb_board_get_gizmo (index->board, id) != NULL)
        gb_index_collect_lists (index, gb_board_get_gizmo (index->board, id), found);
    GB_ID_SET_FOR_EACH (id, found)
      if (gb_id_set_has (all, id))
        gb_id_set_remove (found, id);
    gb_id_set_add_all (all, found);
  }
  return all;
}

gboolean
gb_index_check_unlocked (const GbIndex *index, const GbIdSet *ids, GError **error)
{
  GbTree tree = GB_TREE_FOR_MANY (index);

  GB_ID_SET_FOR_EACH (id, ids) {
    const GbGizmo *gizmo = gb_board_get_gizmo (index->board, id);

    if (gizmo != NULL && gb_tree_is_locked (tree, gizmo)) {
      g_set_error (error, GB_ERROR, GB_ERROR_PLACEMENT, _ ("“%s” is locked"), gizmo->name);
      return FALSE;
    }
  }
  return TRUE;
}
