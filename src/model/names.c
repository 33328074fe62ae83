#include "model/names.h"

#include "model/kind.h"

struct GbNames {
  GHashTable *gizmos, *resources;
  GHashTable *last_numbers; /* by stem, so that many gizmos of one stem take linear time */
};

/* The seed keeps a file from choosing names that all collide. The last character is only added, so
 * that names that are numbered in order are near each other in memory. */
guint
gb_name_hash (gconstpointer name)
{
  static gsize seed;
  const guchar *at = name;
  guint64 hash;

  if (g_once_init_enter (&seed))
    g_once_init_leave (&seed, g_random_int () | 1);
  for (hash = seed; at[0] != '\0' && at[1] != '\0'; at++)
    hash = (hash ^ *at) * 0x9e3779b97f4a7c15;
  return (guint) (hash >> 32) + *at;
}

GbNames *
gb_names_new (void)
{
  GbNames *names = g_new (GbNames, 1);

  names->gizmos = g_hash_table_new (gb_name_hash, g_str_equal);
  names->resources = g_hash_table_new (gb_name_hash, g_str_equal);
  names->last_numbers = g_hash_table_new_full (gb_name_hash, g_str_equal, g_free, g_free);
  return names;
}

void
gb_names_free (GbNames *names)
{
  g_hash_table_unref (names->gizmos);
  g_hash_table_unref (names->resources);
  g_hash_table_unref (names->last_numbers);
  g_free (names);
}

gboolean
gb_names_add (GbNames *names, const GbGizmo *gizmo)
{
  return g_hash_table_replace (names->gizmos, gizmo->name, (gpointer) gizmo);
}

void
gb_names_remove (GbNames *names, const GbGizmo *gizmo)
{
  if (gb_names_find (names, gizmo->name) == gizmo)
    g_hash_table_remove (names->gizmos, gizmo->name);
}

const GbGizmo *
gb_names_find (const GbNames *names, const char *name)
{
  return g_hash_table_lookup (names->gizmos, name);
}

const GbGizmo *
gb_names_find_group (const GbNames *names, const GbGizmo *member)
{
  const GbGizmo *group =
    gb_reference_is_empty (member->group) ? NULL : gb_names_find (names, member->group);

  return group != NULL && gb_gizmo_is (group, GB_TRAIT_GROUP) ? group : NULL;
}

gboolean
gb_names_add_resource (GbNames *names, const GbResource *resource)
{
  return g_hash_table_replace (names->resources, resource->name, (gpointer) resource);
}

void
gb_names_remove_resource (GbNames *names, const GbResource *resource)
{
  g_hash_table_remove (names->resources, resource->name);
}

const GbResource *
gb_names_find_resource (const GbNames *names, const char *name)
{
  return g_hash_table_size (names->resources) > 0 ? g_hash_table_lookup (names->resources, name)
                                                  : NULL;
}

const GbRecord *
gb_names_find_record (const GbNames *names, GbReferent referent, const char *name)
{
  return g_hash_table_lookup (referent == GB_REFERENT_RESOURCE ? names->resources : names->gizmos,
                              name);
}

static gboolean
is_taken (const GbNames *names, const char *name)
{
  return gb_names_find (names, name) != NULL || gb_names_find_resource (names, name) != NULL;
}

static guint *
get_last_number (GbNames *names, const char *stem)
{
  guint *number = g_hash_table_lookup (names->last_numbers, stem);

  if (number == NULL) {
    number = g_new (guint, 1);
    *number = 1;
    g_hash_table_insert (names->last_numbers, g_strdup (stem), number);
  }
  return number;
}

/* Counts the number up until the name is free in both. */
static char *
find_free (const GbNames *names, const GbNames *others, const char *stem, guint *number)
{
  for (;; (*number)++) {
    char *name = g_strdup_printf ("%s%u", stem, *number);

    if (!is_taken (names, name) && (others == names || !is_taken (others, name)))
      return name;
    g_free (name);
  }
}

char *
gb_names_invent (GbNames *names, const char *stem)
{
  return find_free (names, names, stem, get_last_number (names, stem));
}

/* The others' count passes only names of their own, since these may never join them. */
char *
gb_names_invent_beside (GbNames *names, GbNames *others, const char *stem)
{
  static GMutex others_count; /* drafts on two threads may be beside the same names */
  guint *number = get_last_number (names, stem);
  char *name;

  if (*number == 1) {
    g_mutex_lock (&others_count);
    g_free (gb_names_invent (others, stem));
    *number = *get_last_number (others, stem);
    g_mutex_unlock (&others_count);
  }
  name = find_free (names, others, stem, number);
  (*number)++;
  return name;
}
