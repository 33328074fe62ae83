#include "edit/rules.h"

#include "edit/placement.h"
#include "edit/tree.h"
#include "model/error.h"
#include "model/group.h"
#include "model/limits.h"
#include "model/nesting.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

/* While a change is judged, the places of the index show what would be and the rest what is. */
typedef struct {
  const GbIndex *index;
  GbTree before, after;
  GbRules rules;
} Trial;

static gboolean
is_blank (const char *name)
{
  return name[strspn (name, " \t\n")] == '\0';
}

static gboolean
check_name (const Trial *trial, const GbGizmo *gizmo, GError **error)
{
  const GbGizmo *namesake = gb_names_find (trial->index->names, gizmo->name);

  /* It may be giving the name up in the same change. */
  if (namesake != NULL)
    namesake = gb_board_get_gizmo (trial->after.board, namesake->record.id);
  if (is_blank (gizmo->name))
    g_set_error_literal (error, GB_ERROR, GB_ERROR_NAME, _ ("A gizmo needs a name"));
  else if (namesake != NULL && namesake->record.id != gizmo->record.id
           && g_str_equal (namesake->name, gizmo->name))
    g_set_error (error, GB_ERROR, GB_ERROR_NAME, _ ("Another gizmo is called “%s”"), gizmo->name);
  else
    return TRUE;
  return FALSE;
}

static gboolean
check_resource (const GbIndex *index, const GbResource *resource, GError **error)
{
  if (is_blank (resource->name))
    g_set_error_literal (error, GB_ERROR, GB_ERROR_NAME, _ ("A resource needs a name"));
  else if (gb_names_find_resource (index->names, resource->name) != NULL)
    g_set_error (error, GB_ERROR, GB_ERROR_NAME, _ ("Another resource is called “%s”"),
                 resource->name);
  else
    return TRUE;
  return FALSE;
}

static gboolean
clash (GbTree tree, const GbGizmo *a, const GbGizmo *b)
{
  return a != NULL && b != NULL && gb_placement_clashes (a, b)
         && gb_tree_are_active_together (tree, a, b);
}

static const GbGizmo *
get_former (const Trial *trial, const GbGizmo *gizmo)
{
  return gb_board_get_gizmo (trial->before.board, gizmo->record.id);
}

static gboolean
check_neighbours (const Trial *trial, const GbGizmo *gizmo, GError **error)
{
  g_autoptr (GPtrArray) neighbours =
    gb_places_find (trial->index->places, gb_gizmo_get_bounds (gizmo));

  for (guint i = 0; i < neighbours->len; i++) {
    const GbGizmo *other = neighbours->pdata[i];

    if (other->record.id == gizmo->record.id || !clash (trial->after, gizmo, other)
        || clash (trial->before, get_former (trial, gizmo), get_former (trial, other)))
      continue;
    if (gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE) && gb_gizmo_is (other, GB_TRAIT_HOLDS_BALLS))
      g_set_error (error, GB_ERROR, GB_ERROR_PLACEMENT, _ ("A ball in “%s” must be at rest"),
                   other->name);
    else
      g_set_error (error, GB_ERROR, GB_ERROR_PLACEMENT, _ ("It would overlap “%s”"), other->name);
    return FALSE;
  }
  return TRUE;
}

static gboolean
check_place (const Trial *trial, const GbGizmo *gizmo, GError **error)
{
  const GbSettings *settings = gb_board_get_settings (trial->before.board);
  const GbGizmo *before = get_former (trial, gizmo);

  if (gizmo->record.id == GB_ID_OUTER_WALLS || trial->rules == GB_RULES_BUT_PLACEMENT)
    return TRUE;
  if (fmax (fabs (gizmo->position.x), fabs (gizmo->position.y))
        > gb_schema_find (gizmo->record.schema, "x")->max
      || (!gb_placement_fits (gizmo, settings)
          && (before == NULL || gb_placement_fits (before, settings)))) {
    g_set_error_literal (error, GB_ERROR, GB_ERROR_PLACEMENT, _ ("It would be off the board"));
    return FALSE;
  }
  return check_neighbours (trial, gizmo, error);
}

static gboolean
is_too_deep (GbTree tree, const GbGizmo *gizmo)
{
  return gb_gizmo_is (gizmo, GB_TRAIT_GROUP) && gb_tree_get_depth (tree, gizmo) >= GB_MAX_NESTING;
}

static gboolean
check_nesting (const Trial *trial, const GbGizmo *gizmo, GError **error)
{
  const GbGizmo *before = get_former (trial, gizmo);
  g_autoptr (GbIdSet) itself = NULL;

  if (!is_too_deep (trial->after, gizmo) || (before != NULL && is_too_deep (trial->before, before)))
    return TRUE;
  itself = gb_id_set_new_single (gizmo->record.id);
  if (gb_tree_find_around (trial->after, gizmo, itself) != NULL)
    g_set_error_literal (error, GB_ERROR, GB_ERROR_LIMIT, _ ("A group cannot be inside itself"));
  else
    g_set_error (error, GB_ERROR, GB_ERROR_LIMIT, _ ("Groups nest at most %d deep"),
                 GB_MAX_NESTING);
  return FALSE;
}

/* A group that only moves leaves its members as they stand to each other. */
static gboolean
affects_members (const GbGizmo *before, const GbGizmo *after)
{
  return before == NULL || before->enabled != after->enabled
         || ((const GbGroup *) before)->level != ((const GbGroup *) after)->level
         || g_strcmp0 (before->group, after->group) != 0
         || !g_str_equal (before->name, after->name);
}

static gboolean
check_members (const Trial *trial, const GbGizmo *group, GError **error)
{
  g_autoptr (GbIdSet) members = NULL;
  g_autofree GbId *ids = NULL;

  if (!gb_gizmo_is (group, GB_TRAIT_GROUP) || !affects_members (get_former (trial, group), group))
    return TRUE;
  members = gb_id_set_new ();
  gb_index_collect_members (trial->index, group->name, members);
  ids = gb_id_set_list (members);
  for (const GbId *id = ids; *id != GB_ID_NONE; id++) {
    const GbGizmo *member = gb_board_get_gizmo (trial->after.board, *id);

    if (member != NULL
        && !(check_nesting (trial, member, error) && check_place (trial, member, error)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
check_size (const GbIndex *index, const GbSettings *after, GError **error)
{
  const GbSettings *before = gb_board_get_settings (index->board);
  GbVec corner = gb_settings_get_box (before).max;
  const GbBox lost_strips[] = { { { after->width, 0 }, corner }, { { 0, after->height }, corner } };

  for (gsize strip = 0; strip < G_N_ELEMENTS (lost_strips); strip++) {
    g_autoptr (GPtrArray) gizmos = gb_places_find (index->places, lost_strips[strip]);

    for (guint i = 0; i < gizmos->len; i++) {
      const GbGizmo *gizmo = gizmos->pdata[i];

      if (gb_placement_fits (gizmo, before) && !gb_placement_fits (gizmo, after)) {
        g_set_error (error, GB_ERROR, GB_ERROR_PLACEMENT, _ ("“%s” would be off the board"),
                     gizmo->name);
        return FALSE;
      }
    }
  }
  return TRUE;
}

static gboolean
check_wire (const Trial *trial, const GbWire *wire, GError **error)
{
  const GbWire *twin =
    gb_record_as_wire (gb_board_get (trial->after.board, gb_index_find_wire (trial->index, wire)));

  if (twin == NULL || !gb_wire_equal (twin, wire))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("That wire is already there"));
  return FALSE;
}

static gboolean
check_record (const Trial *trial, const GbRecord *record, GError **error)
{
  const GbGizmo *gizmo = gb_record_as_gizmo (record);
  const GbActionList *list = gb_record_as_action_list (record);

  switch (record->schema->type) {
  case GB_RECORD_SETTINGS:
    return check_size (trial->index, (const GbSettings *) record, error);
  case GB_RECORD_GIZMO:
    return check_name (trial, gizmo, error) && check_nesting (trial, gizmo, error)
           && check_place (trial, gizmo, error) && check_members (trial, gizmo, error)
           && (list == NULL || gb_nesting_check_steps (list->steps, error));
  case GB_RECORD_WIRE:
    return check_wire (trial, gb_record_as_wire (record), error);
  case GB_RECORD_RESOURCE:
    return check_resource (trial->index, gb_record_as_resource (record), error);
  case GB_RECORD_CHECK:
    return TRUE;
  case GB_RECORD_STEP:
    break;
  }
  g_return_val_if_reached (FALSE);
}

static GbNames *
name_changed_groups (const GbChange *change)
{
  GbNames *names = gb_names_new ();

  for (guint i = 0; i < gb_change_get_length (change); i++) {
    const GbGizmo *gizmo = gb_record_as_gizmo (gb_change_get_edit (change, i)->after);

    if (gizmo != NULL && gb_gizmo_is (gizmo, GB_TRAIT_GROUP))
      gb_names_add (names, gizmo);
  }
  return names;
}

gboolean
gb_rules_check (GbIndex *index, GbChange *change, GbRules rules, GError **error)
{
  g_autoptr (GbBoard) board = gb_index_foresee (index, change);
  g_autoptr (GbNames) groups = name_changed_groups (change);
  const Trial trial = { index, gb_index_get_tree (index), { board, index->names, groups }, rules };
  gboolean allowed = gb_board_check_limits (board, error);

  gb_places_apply (index->places, change);
  for (guint i = 0; allowed && i < gb_change_get_length (change); i++) {
    const GbRecord *after = gb_change_get_edit (change, i)->after;

    allowed = after == NULL || check_record (&trial, after, error);
  }
  gb_change_reverse (change);
  gb_places_apply (index->places, change);
  gb_change_reverse (change);
  return allowed;
}
