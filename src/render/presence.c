#include "render/presence.h"

#include "model/group.h"
#include "model/limits.h"
#include "model/names.h"

#define FAINT_OPACITY 0.22

struct GbPresence {
  GHashTable *groups; /* by name */
  int level;
};

static const GbGizmo *
as_group (const GbRecord *record)
{
  const GbGizmo *gizmo = gb_record_as_gizmo (record);

  return gizmo != NULL && gb_gizmo_is (gizmo, GB_TRAIT_GROUP) ? gizmo : NULL;
}

static void
add (GbPresence *presence, const GbGizmo *group)
{
  if (group != NULL)
    g_hash_table_replace (presence->groups, group->name, (gpointer) gb_record_ref (&group->record));
}

GbPresence *
gb_presence_new (const GbBoard *board)
{
  GbPresence *presence = g_new (GbPresence, 1);

  presence->level = 1;
  presence->groups =
    g_hash_table_new_full (gb_name_hash, g_str_equal, NULL, (GDestroyNotify) gb_record_unref);
  GB_BOARD_FOR_EACH (record, board)
    add (presence, as_group (record));
  return presence;
}

void
gb_presence_free (GbPresence *presence)
{
  g_hash_table_unref (presence->groups);
  g_free (presence);
}

gboolean
gb_presence_apply (GbPresence *presence, const GbChange *change)
{
  gboolean affects_groups = FALSE;

  for (guint i = 0; i < gb_change_get_length (change); i++) {
    const GbEdit *edit = gb_change_get_edit (change, i);

    if (as_group (edit->before) != NULL)
      g_hash_table_remove (presence->groups, as_group (edit->before)->name);
    affects_groups |= as_group (edit->before) != NULL || as_group (edit->after) != NULL;
  }
  for (guint i = 0; affects_groups && i < gb_change_get_length (change); i++)
    add (presence, as_group (gb_change_get_edit (change, i)->after));
  return affects_groups;
}

gboolean
gb_presence_set_level (GbPresence *presence, int level)
{
  int former = presence->level;

  presence->level = MAX (level, 1);
  return presence->level != former;
}

static double
get_own_opacity (const GbPresence *presence, const GbGizmo *gizmo, gboolean is_around)
{
  /* A level's own badge stays clear, since that is how the level is reached. */
  int level = is_around ? ((const GbGroup *) gizmo)->level : 0;
  gboolean is_in_level = level == 0 || level == presence->level;

  return gizmo->visible && gizmo->enabled && is_in_level ? gizmo->opacity : 0;
}

double
gb_presence_get_opacity (const GbPresence *presence, const GbGizmo *gizmo)
{
  double opacity = 1;

  for (int depth = 0; gizmo != NULL && depth <= GB_MAX_NESTING; depth++) {
    if (gizmo->hidden)
      return 0;
    opacity *= get_own_opacity (presence, gizmo, depth > 0);
    gizmo = gizmo->group != NULL ? g_hash_table_lookup (presence->groups, gizmo->group) : NULL;
  }
  return MAX (opacity, FAINT_OPACITY);
}
