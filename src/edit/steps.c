#include "edit/steps.h"

#include "edit/draft.h"
#include "model/error.h"

#include <glib/gi18n.h>

/* Where a step goes: before the step that now has this index, at this depth. */
typedef struct {
  guint before;
  int depth;
} Destination;

#define NOWHERE ((Destination){ GB_STEP_NONE })

static const GbSteps *
get_steps (GbDocument *self, GbId list)
{
  return gb_record_as_action_list (gb_board_get (gb_document_get_board (self), list))->steps;
}

static GPtrArray *
borrow (const GbSteps *steps)
{
  GPtrArray *array = g_ptr_array_sized_new (steps->len + 1);

  for (guint i = 0; i < steps->len; i++)
    g_ptr_array_add (array, (gpointer) steps->at[i]);
  return array;
}

static GbChange *
plan (GbDocument *self, GbId list, const GPtrArray *steps)
{
  g_autoptr (GbDraft) draft = gb_draft_new (self);
  GbRecord *record = gb_draft_edit (draft, list);

  gb_record_take_owned (record, gb_schema_find (record->schema, "steps"),
                        gb_steps_new ((const GbStep *const *) steps->pdata, steps->len));
  return gb_draft_to_change (draft);
}

static gboolean
commit (GbDocument *self, GbId list, const GPtrArray *steps, GError **error)
{
  g_autoptr (GbChange) change = plan (self, list, steps);

  return gb_document_commit (self, change, error);
}

gboolean
gb_document_add_step (GbDocument *self, GbId list, GbStepType type, guint *index, GError **error)
{
  const GbSteps *steps = get_steps (self, list);
  g_autoptr (GPtrArray) edited = borrow (steps);
  g_autoptr (GbRecord) step = NULL;
  Destination to = { steps->len, 0 };

  if (*index < steps->len)
    to = (Destination){ gb_steps_skip (steps, *index),
                        steps->at[*index]->depth + gb_step_holds_steps (steps->at[*index]) };
  step = &gb_step_new (type, to.depth)->record;
  g_ptr_array_insert (edited, (int) to.before, step);
  if (!commit (self, list, edited, error))
    return FALSE;
  *index = to.before;
  return TRUE;
}

gboolean
gb_document_remove_step (GbDocument *self, GbId list, guint index, GError **error)
{
  const GbSteps *steps = get_steps (self, list);
  g_autoptr (GPtrArray) edited = borrow (steps);

  g_ptr_array_remove_range (edited, index, gb_steps_skip (steps, index) - index);
  return commit (self, list, edited, error);
}

/* The nearest step above that is no deeper than this. */
static guint
find_above (const GbSteps *steps, guint index, int depth)
{
  while (index > 0)
    if (steps->at[--index]->depth <= depth)
      return index;
  return GB_STEP_NONE;
}

static Destination
find_destination (const GbSteps *steps, guint index, GbStepMove move)
{
  int depth = steps->at[index]->depth;
  guint above = find_above (steps, index, depth), below = gb_steps_skip (steps, index);
  gboolean has_above = above != GB_STEP_NONE && steps->at[above]->depth == depth;
  gboolean has_below = below < steps->len && steps->at[below]->depth == depth;

  if (move == GB_STEP_MOVE_UP && has_above)
    return (Destination){ above, depth };
  if (move == GB_STEP_MOVE_DOWN && has_below)
    return (Destination){ gb_steps_skip (steps, below), depth };
  if (move == GB_STEP_MOVE_IN && has_above && gb_step_holds_steps (steps->at[above]))
    return (Destination){ index, depth + 1 };
  if (move == GB_STEP_MOVE_IN && has_below && gb_step_holds_steps (steps->at[below]))
    return (Destination){ below + 1, depth + 1 };
  if (move == GB_STEP_MOVE_OUT && depth > 0)
    return (Destination){ gb_steps_skip (steps, find_above (steps, index, depth - 1)), depth - 1 };
  return NOWHERE;
}

/* Not into itself, nor deeper than the step above allows, nor between a step and what it holds. */
static gboolean
can_go (const GbSteps *steps, guint index, Destination to)
{
  guint end, n_above, below;

  if (index >= steps->len || to.before > steps->len)
    return FALSE;
  end = gb_steps_skip (steps, index);
  if (to.before > index && to.before < end)
    return FALSE;
  n_above = to.before == end ? index : to.before;
  below = to.before == index ? end : to.before;
  return to.depth >= (below < steps->len ? steps->at[below]->depth : 0)
         && to.depth <= (n_above > 0 ? steps->at[n_above - 1]->depth
                                         + gb_step_holds_steps (steps->at[n_above - 1])
                                     : 0);
}

gboolean
gb_steps_can_move (const GbSteps *steps, guint index, GbStepMove move)
{
  return find_destination (steps, index, move).before != GB_STEP_NONE;
}

gboolean
gb_document_move_step (GbDocument *self, GbId list, GbStepMove move, guint *index, GError **error)
{
  Destination to = find_destination (get_steps (self, list), *index, move);

  return gb_document_move_step_to (self, list, index, to.before, to.depth, error);
}

gboolean
gb_document_move_step_to (GbDocument *self, GbId list, guint *index, guint before, int depth,
                          GError **error)
{
  const GbSteps *steps = get_steps (self, list);
  Destination to = { before, depth };
  guint count = gb_steps_skip (steps, *index) - *index;
  g_autoptr (GPtrArray) edited = borrow (steps);
  g_autoptr (GPtrArray) moved = g_ptr_array_new_with_free_func ((GDestroyNotify) gb_record_unref);

  if (!can_go (steps, *index, to)) {
    g_set_error_literal (error, GB_ERROR, GB_ERROR_PLACEMENT, _ ("The step cannot go there"));
    return FALSE;
  }
  g_ptr_array_remove_range (edited, *index, count);
  if (to.before > *index)
    to.before -= count;
  for (guint i = 0; i < count; i++) {
    GbStep *copy = (GbStep *) gb_record_copy (&steps->at[*index + i]->record);

    copy->depth += to.depth - steps->at[*index]->depth;
    g_ptr_array_add (moved, copy);
    g_ptr_array_insert (edited, (int) (to.before + i), copy);
  }
  if (!commit (self, list, edited, error))
    return FALSE;
  *index = to.before;
  return TRUE;
}

GbChange *
gb_plan_replace_step (GbDocument *self, GbId list, guint index, const GbStep *step)
{
  g_autoptr (GPtrArray) edited = borrow (get_steps (self, list));

  edited->pdata[index] = (gpointer) step;
  return plan (self, list, edited);
}
