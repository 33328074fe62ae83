#include "edit/stacking.h"

#include "edit/draft.h"
#include "edit/tree.h"
#include "model/error.h"
#include "model/value.h"

#include <glib/gi18n.h>

static const GbProperty *
find_priority (const GbGizmo *gizmo)
{
  return gizmo != NULL ? gb_schema_find (gizmo->record.schema, "priority") : NULL;
}

/* How far they must go, upward for a sign of 1 and downward for −1, to be past their neighbours. */
static int
measure_way_past (const GbIndex *index, const GbIdSet *gizmos, int sign)
{
  int hindmost = G_MAXINT, way = 0;
  GbBox bounds = GB_BOX_EMPTY;
  g_autoptr (GPtrArray) neighbours = NULL;

  GB_ID_SET_FOR_EACH (id, gizmos) {
    const GbGizmo *gizmo = gb_board_get_gizmo (index->board, id);

    hindmost = MIN (hindmost, sign * gizmo->priority);
    bounds = gb_box_union (bounds, gb_gizmo_get_bounds (gizmo));
  }
  neighbours = gb_places_find (index->places, bounds);
  for (guint i = 0; i < neighbours->len; i++) {
    const GbGizmo *other = neighbours->pdata[i];

    if (!gb_id_set_has (gizmos, other->record.id) && find_priority (other) != NULL)
      way = MAX (way, sign * other->priority + 1 - hindmost);
  }
  return way;
}

gboolean
gb_document_restack (GbDocument *self, const GbIdSet *ids, GbStacking how, GError **error)
{
  g_autoptr (GbDraft) draft = gb_draft_new (self);
  g_autoptr (GbIdSet) gizmos = gb_index_with_members (draft->index, ids);
  int sign = how == GB_STACKING_RAISE || how == GB_STACKING_TO_FRONT ? 1 : -1, way = 1;

  GB_ID_SET_FOR_EACH (id, gizmos)
    if (find_priority (gb_board_get_gizmo (draft->board, id)) == NULL)
      gb_id_set_remove (gizmos, id);
  if (gb_id_set_count (gizmos) == 0) {
    g_set_error_literal (error, GB_ERROR, GB_ERROR_PLACEMENT,
                         _ ("Only what shows in Play can be raised or lowered"));
    return FALSE;
  }
  if (how == GB_STACKING_TO_FRONT || how == GB_STACKING_TO_BACK)
    way = measure_way_past (draft->index, gizmos, sign);
  GB_ID_SET_FOR_EACH (id, gizmos) {
    GbGizmo *gizmo = (GbGizmo *) gb_draft_edit (draft, id);

    if (!gb_value_set (&gizmo->record, find_priority (gizmo), gizmo->priority + sign * way, NULL)) {
      g_set_error (error, GB_ERROR, GB_ERROR_RANGE,
                   sign > 0 ? _ ("“%s” can go no higher") : _ ("“%s” can go no lower"),
                   gizmo->name);
      return FALSE;
    }
  }
  return gb_draft_commit (draft, error);
}
