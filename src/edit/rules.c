#include "edit/rules.h"

#include "edit/clashes.h"
#include "edit/placement.h"
#include "edit/tree.h"
#include "formats/wiring.h"
#include "model/error.h"
#include "model/group.h"
#include "model/limits.h"
#include "model/nesting.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

typedef struct {
  const GbIndex *index;
  GbTree before, after;
  GHashTable *wires; /* those that it adds or changes, so far */
  GbIdSet *moved;    /* the gizmos whose place, shape or entrance changes */
  gboolean is_rigid; /* all that they do is shift alike */
  GbVec shift;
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

static const GbGizmo *
get_former (const Trial *trial, const GbGizmo *gizmo)
{
  return gb_board_get_gizmo (trial->before.board, gizmo->record.id);
}

static gboolean
may_shape (const GbProperty *property)
{
  return property->section == GB_SECTION_PLACE || property->section == GB_SECTION_MOTION;
}

static gboolean
may_change_entrance (const GbProperty *property)
{
  return property->section == GB_SECTION_RULES;
}

static gboolean
is_more_than_position (const GbProperty *property)
{
  return !gb_property_is_pose (property) || property->offset == offsetof (GbGizmo, orientation);
}

static gboolean
is_name (const GbProperty *property)
{
  return property->offset == offsetof (GbGizmo, name);
}

static void
note_entrance (Trial *trial, const GbGizmo *gizmo)
{
  GbEntrance before = gb_tree_get_entrance (trial->before, get_former (trial, gizmo));
  GbEntrance after = gb_tree_get_entrance (trial->after, gizmo);

  if (before.level == after.level && before.switched_off == after.switched_off)
    return;
  gb_id_set_add (trial->moved, gizmo->record.id);
  trial->is_rigid = FALSE;
}

static void
note_move (Trial *trial, const GbEdit *edit)
{
  const GbGizmo *gizmo = gb_record_as_gizmo (edit->after);

  if (edit->id == GB_ID_OUTER_WALLS)
    return;
  if (!gb_edit_touches (edit, may_shape)) {
    if (gb_edit_touches (edit, may_change_entrance))
      note_entrance (trial, gizmo);
    return;
  }
  if (gb_edit_touches (edit, is_more_than_position)) {
    trial->is_rigid = FALSE;
  } else {
    GbVec shift = gb_vec_sub (gizmo->position, gb_record_as_gizmo (edit->before)->position);

    if (gb_id_set_count (trial->moved) == 0)
      trial->shift = shift;
    trial->is_rigid &=
      gb_box_has (gb_box_around (trial->shift, GB_PLACEMENT_TOLERANCE / 10), shift);
  }
  gb_id_set_add (trial->moved, edit->id);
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
check_members (Trial *trial, const GbGizmo *group, GError **error)
{
  g_autoptr (GbIdSet) members = NULL;

  if (!gb_gizmo_is (group, GB_TRAIT_GROUP) || !affects_members (get_former (trial, group), group))
    return TRUE;
  members = gb_id_set_new ();
  gb_index_collect_members (trial->index, group->name, members);
  GB_ID_SET_FOR_EACH (id, members) {
    const GbGizmo *member = gb_board_get_gizmo (trial->after.board, id);

    if (member == NULL)
      continue;
    if (!check_nesting (trial, member, error))
      return FALSE;
    note_entrance (trial, member);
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

  if ((twin == NULL || !gb_wire_equal (twin, wire))
      && g_hash_table_add (trial->wires, (gpointer) gb_record_ref (&wire->record)))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("That wire is already there"));
  return FALSE;
}

static gboolean
check_edit (Trial *trial, const GbEdit *edit, GError **error)
{
  const GbRecord *record = edit->after;
  const GbGizmo *gizmo = gb_record_as_gizmo (record);
  const GbActionList *list = gb_record_as_action_list (record);

  switch (record->schema->type) {
  case GB_RECORD_SETTINGS:
    return check_size (trial->index, (const GbSettings *) record, error);
  case GB_RECORD_GIZMO:
    note_move (trial, edit);
    return (!gb_edit_touches (edit, is_name) || check_name (trial, gizmo, error))
           && check_nesting (trial, gizmo, error) && check_members (trial, gizmo, error)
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
gb_rules_check (const GbIndex *index, const GbChange *change, const GbBoard *after, GbRules rules,
                GError **error)
{
  g_autoptr (GbNames) groups = name_changed_groups (change);
  g_autoptr (GHashTable) wires = gb_wire_set_new ();
  g_autoptr (GbIdSet) moved = gb_id_set_new ();
  Trial trial = { index,
                  GB_TREE_FOR_MANY (index),
                  { after, index->names, groups, &(GbLineage){ 0 } },
                  wires,
                  moved,
                  TRUE };

  if (!gb_board_check_limits (after, error))
    return FALSE;
  for (guint i = 0; i < gb_change_get_length (change); i++) {
    const GbEdit *edit = gb_change_get_edit (change, i);

    if (edit->after != NULL && !check_edit (&trial, edit, error))
      return FALSE;
  }
  return rules == GB_RULES_BUT_PLACEMENT
         || gb_clashes_check (index, trial.after, moved, trial.is_rigid || rules == GB_RULES_AS_ONE,
                              error);
}
