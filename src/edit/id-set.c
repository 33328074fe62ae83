#include "edit/id-set.h"

#include <stdlib.h>

struct GbIdSet {
  GHashTable *ids;
};

GbIdSet *
gb_id_set_new (void)
{
  GbIdSet *set = g_new (GbIdSet, 1);

  set->ids = g_hash_table_new (NULL, NULL);
  return set;
}

GbIdSet *
gb_id_set_new_single (GbId id)
{
  GbIdSet *set = gb_id_set_new ();

  if (id != GB_ID_NONE)
    gb_id_set_add (set, id);
  return set;
}

GbIdSet *
gb_id_set_copy (const GbIdSet *set)
{
  GbIdSet *copy = gb_id_set_new ();

  gb_id_set_add_all (copy, set);
  return copy;
}

void
gb_id_set_free (GbIdSet *set)
{
  g_hash_table_unref (set->ids);
  g_free (set);
}

void
gb_id_set_add (GbIdSet *set, GbId id)
{
  g_hash_table_add (set->ids, GUINT_TO_POINTER (id));
}

static void
add_key (gpointer key, gpointer value, gpointer table)
{
  g_hash_table_add (table, key);
}

void
gb_id_set_add_all (GbIdSet *set, const GbIdSet *others)
{
  g_hash_table_foreach (others->ids, add_key, set->ids);
}

gboolean
gb_id_set_remove (GbIdSet *set, GbId id)
{
  return g_hash_table_remove (set->ids, GUINT_TO_POINTER (id));
}

gboolean
gb_id_set_has (const GbIdSet *set, GbId id)
{
  return g_hash_table_contains (set->ids, GUINT_TO_POINTER (id));
}

guint
gb_id_set_count (const GbIdSet *set)
{
  return g_hash_table_size (set->ids);
}

static gboolean
is_missing (gpointer key, gpointer value, gpointer table)
{
  return !g_hash_table_contains (table, key);
}

gboolean
gb_id_set_equal (const GbIdSet *a, const GbIdSet *b)
{
  return gb_id_set_count (a) == gb_id_set_count (b)
         && g_hash_table_find (a->ids, is_missing, b->ids) == NULL;
}

static int
compare_ids (const void *a, const void *b)
{
  GbId first = *(const GbId *) a, second = *(const GbId *) b;

  return (first > second) - (first < second);
}

GbId *
gb_id_set_list (const GbIdSet *set)
{
  GbId *list = g_new0 (GbId, gb_id_set_count (set) + 1);
  GHashTableIter iter;
  gpointer key;
  gsize length = 0;

  g_hash_table_iter_init (&iter, set->ids);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    list[length++] = GPOINTER_TO_UINT (key);
  qsort (list, length, sizeof (GbId), compare_ids);
  return list;
}

GbId
gb_id_set_get_single (const GbIdSet *set)
{
  g_autofree GbId *list = gb_id_set_count (set) == 1 ? gb_id_set_list (set) : NULL;

  return list != NULL ? list[0] : GB_ID_NONE;
}
