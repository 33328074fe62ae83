#include "model/nesting.h"

#include "model/error.h"
#include "model/limits.h"

#include <glib/gi18n.h>

gboolean
gb_nesting_is_cycle (const GbGizmo *gizmo, const GbNames *names)
{
  const GbGizmo *group = gizmo;

  for (int depth = 0; depth < GB_MAX_NESTING && group != NULL; depth++) {
    group = gb_names_find_group (names, group);
    if (group != NULL && group->record.id == gizmo->record.id)
      return TRUE;
  }
  return FALSE;
}

gboolean
gb_nesting_check_groups (const GbGizmo *gizmo, const GbNames *names, GError **error)
{
  const GbGizmo *group =
    gb_gizmo_is (gizmo, GB_TRAIT_GROUP) ? gizmo : gb_names_find_group (names, gizmo);

  for (int depth = 0; depth < GB_MAX_NESTING && group != NULL; depth++)
    group = gb_names_find_group (names, group);
  if (group != NULL)
    g_set_error (error, GB_ERROR, GB_ERROR_LIMIT, _ ("Groups nest at most %d deep"),
                 GB_MAX_NESTING);
  return group == NULL;
}

gboolean
gb_nesting_check_step (const GbStep *step, guint index, GError **error)
{
  if (index >= GB_MAX_STEPS)
    g_set_error (error, GB_ERROR, GB_ERROR_LIMIT, _ ("An action list holds at most %d steps"),
                 GB_MAX_STEPS);
  else if (step->depth + gb_step_holds_steps (step) > GB_MAX_NESTING)
    g_set_error (error, GB_ERROR, GB_ERROR_LIMIT, _ ("Steps nest at most %d deep"), GB_MAX_NESTING);
  else
    return TRUE;
  return FALSE;
}

gboolean
gb_nesting_check_steps (const GbSteps *steps, GError **error)
{
  for (guint i = 0; i < steps->len; i++)
    if (!gb_nesting_check_step (steps->at[i], i, error))
      return FALSE;
  return TRUE;
}

gboolean
gb_nesting_check_board (const GbBoard *board, GError **error)
{
  g_autoptr (GbNames) names = gb_names_new ();
  g_autoptr (GPtrArray) groups = g_ptr_array_new ();

  GB_BOARD_FOR_EACH (record, board) {
    const GbGizmo *gizmo = gb_record_as_gizmo (record);
    const GbActionList *list = gb_record_as_action_list (record);

    if (gizmo != NULL && gb_gizmo_is (gizmo, GB_TRAIT_GROUP)) {
      gb_names_add (names, gizmo);
      g_ptr_array_add (groups, (gpointer) gizmo);
    }
    if (list != NULL && !gb_nesting_check_steps (list->steps, error))
      return FALSE;
  }
  for (guint i = 0; i < groups->len; i++)
    if (!gb_nesting_check_groups (groups->pdata[i], names, error))
      return FALSE;
  return TRUE;
}
