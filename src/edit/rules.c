#include "edit/rules.h"

#include "edit/placement.h"
#include "model/error.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

static gboolean
check_limits (const GbBoard *board, const GbChange *change, GError **error)
{
  g_autoptr (GbBoard) grown = NULL;

  for (guint i = 0; i < gb_change_get_length (change); i++) {
    const GbEdit *edit = gb_change_get_edit (change, i);

    if (edit->before != NULL)
      continue;
    if (grown == NULL)
      grown = gb_board_copy (board);
    gb_board_put (grown, edit->id, edit->after);
  }
  return grown == NULL || gb_board_check_limits (grown, error);
}

static gboolean
check_name (const GbIndex *index, const GbGizmo *gizmo, GError **error)
{
  const GbGizmo *namesake = gb_names_find (index->names, gizmo->name);

  if (gizmo->name[strspn (gizmo->name, " \t\n")] == '\0')
    g_set_error_literal (error, GB_ERROR, GB_ERROR_NAME, _ ("A gizmo needs a name"));
  else if (namesake != NULL && namesake->record.id != gizmo->record.id)
    g_set_error (error, GB_ERROR, GB_ERROR_NAME, _ ("Another gizmo is called “%s”"), gizmo->name);
  else
    return TRUE;
  return FALSE;
}

static gboolean
clashed_before (const GbBoard *board, GbId a, GbId b)
{
  const GbGizmo *first = gb_board_get_gizmo (board, a), *second = gb_board_get_gizmo (board, b);

  return first != NULL && second != NULL && gb_placement_clashes (first, second);
}

static gboolean
check_neighbours (const GbIndex *index, const GbGizmo *gizmo, GError **error)
{
  g_autoptr (GPtrArray) neighbours = gb_places_find (index->places, gb_gizmo_get_bounds (gizmo));

  for (guint i = 0; i < neighbours->len; i++) {
    const GbGizmo *other = neighbours->pdata[i];

    if (other == gizmo || !gb_placement_clashes (gizmo, other)
        || clashed_before (index->board, gizmo->record.id, other->record.id))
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
check_place (const GbIndex *index, const GbGizmo *gizmo, GError **error)
{
  const GbSettings *settings = gb_board_get_settings (index->board);
  const GbGizmo *before = gb_board_get_gizmo (index->board, gizmo->record.id);

  if (!gb_placement_fits (gizmo, settings)
      && (before == NULL || gb_placement_fits (before, settings))) {
    g_set_error_literal (error, GB_ERROR, GB_ERROR_PLACEMENT, _ ("It would be off the board"));
    return FALSE;
  }
  return check_neighbours (index, gizmo, error);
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
check_wire (const GbIndex *index, const GbWire *wire, GError **error)
{
  if (!gb_index_has_wire (index, wire))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("That wire is already there"));
  return FALSE;
}

static gboolean
check_record (const GbIndex *index, const GbRecord *record, GError **error)
{
  const GbGizmo *gizmo = gb_record_as_gizmo (record);

  switch (record->schema->type) {
  case GB_RECORD_SETTINGS:
    return check_size (index, (const GbSettings *) record, error);
  case GB_RECORD_GIZMO:
    return check_name (index, gizmo, error)
           && (record->id == GB_ID_OUTER_WALLS || check_place (index, gizmo, error));
  case GB_RECORD_WIRE:
    return check_wire (index, gb_record_as_wire (record), error);
  case GB_RECORD_RESOURCE:
  case GB_RECORD_STEP:
    return TRUE;
  }
  g_return_val_if_reached (FALSE);
}

gboolean
gb_rules_check (GbIndex *index, GbChange *change, GError **error)
{
  gboolean allowed = check_limits (index->board, change, error);

  /* Meanwhile the places show what would be, and the board shows what is. */
  gb_places_apply (index->places, change);
  for (guint i = 0; allowed && i < gb_change_get_length (change); i++) {
    const GbRecord *after = gb_change_get_edit (change, i)->after;

    allowed = after == NULL || check_record (index, after, error);
  }
  gb_change_reverse (change);
  gb_places_apply (index->places, change);
  gb_change_reverse (change);
  return allowed;
}
