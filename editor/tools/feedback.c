#include "tools/feedback.h"

#include "edit/placement.h"
#include "edit/tree.h"
#include "model/error.h"

#include <glib/gi18n.h>

void
gb_feedback_init (GbFeedback *feedback)
{
  *feedback = (GbFeedback){
    .ghosts = g_ptr_array_new_with_free_func ((GDestroyNotify) gb_gizmo_unref),
    .warned = gb_id_set_new (),
    .caught = gb_id_set_new (),
    .band = GB_BOX_EMPTY,
    .points = g_array_new (FALSE, FALSE, sizeof (GbVertex)),
  };
}

void
gb_feedback_clear (GbFeedback *feedback)
{
  g_ptr_array_unref (feedback->ghosts);
  g_clear_error (&feedback->refusal);
  gb_id_set_free (feedback->warned);
  gb_id_set_free (feedback->caught);
  g_array_unref (feedback->points);
  g_free (feedback->readout);
}

const GbGizmo *
gb_feedback_find_obstacles (GbFeedback *feedback, GbDocument *document, const GbGizmo *ghost,
                            const GbIdSet *ignored)
{
  const GbIndex *index = gb_document_get_index (document);
  g_autoptr (GPtrArray) near = gb_places_find (index->places, gb_gizmo_get_bounds (ghost));
  const GbGizmo *obstacle = NULL;

  for (guint i = 0; i < near->len; i++) {
    const GbGizmo *other = near->pdata[i];

    if ((ignored == NULL || !gb_id_set_has (ignored, other->record.id))
        && gb_placement_clashes (ghost, other)
        && gb_tree_are_active_together (gb_index_get_tree (index), ghost, other)) {
      gb_id_set_add (feedback->warned, other->record.id);
      obstacle = other;
    }
  }
  return obstacle;
}

void
gb_feedback_judge_ghosts (GbFeedback *feedback, GbDocument *document, const GbIdSet *ignored)
{
  for (guint i = 0; i < feedback->ghosts->len; i++) {
    const GbGizmo *obstacle =
      gb_feedback_find_obstacles (feedback, document, feedback->ghosts->pdata[i], ignored);

    if (obstacle != NULL && feedback->refusal == NULL)
      g_set_error (&feedback->refusal, GB_ERROR, GB_ERROR_PLACEMENT, _ ("It would overlap “%s”"),
                   obstacle->name);
  }
}

GbGizmo *
gb_feedback_add_ghost (GbFeedback *feedback, const GbGizmo *gizmo, GbVec offset)
{
  GbGizmo *ghost = gb_gizmo_copy (gizmo);

  gb_placement_shift (ghost, offset);
  g_ptr_array_add (feedback->ghosts, ghost);
  return ghost;
}
