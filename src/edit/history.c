#include "edit/history.h"

#include "model/worker.h"

typedef struct {
  GbChange *change; /* reversed while it is undone */
  guint serial;
} Step;

struct GbHistory {
  GArray *steps;
  guint n_done;
  guint n_pushed;
};

GbHistory *
gb_history_new (void)
{
  GbHistory *history = g_new0 (GbHistory, 1);

  history->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  return history;
}

static void
forget_from (GbHistory *history, guint first)
{
  GPtrArray *changes = g_ptr_array_new_with_free_func ((GDestroyNotify) gb_change_free);
  guint n_edits = 0;

  for (guint i = first; i < history->steps->len; i++) {
    GbChange *change = g_array_index (history->steps, Step, i).change;

    g_ptr_array_add (changes, change);
    n_edits += gb_change_get_length (change);
  }
  g_array_set_size (history->steps, first);
  gb_worker_discard (changes, (GDestroyNotify) g_ptr_array_unref, n_edits);
}

void
gb_history_free (GbHistory *history)
{
  forget_from (history, 0);
  g_array_unref (history->steps);
  g_free (history);
}

void
gb_history_push (GbHistory *history, GbChange *change)
{
  Step step = { gb_change_ref (change), ++history->n_pushed };

  forget_from (history, history->n_done++);
  g_array_append_val (history->steps, step);
}

gboolean
gb_history_can_undo (const GbHistory *history)
{
  return history->n_done > 0;
}

gboolean
gb_history_can_redo (const GbHistory *history)
{
  return history->n_done < history->steps->len;
}

static const GbChange *
turn_over (GbHistory *history, guint index)
{
  GbChange *change = g_array_index (history->steps, Step, index).change;

  gb_change_reverse (change);
  return change;
}

const GbChange *
gb_history_undo (GbHistory *history)
{
  g_assert (gb_history_can_undo (history));

  return turn_over (history, --history->n_done);
}

const GbChange *
gb_history_redo (GbHistory *history)
{
  g_assert (gb_history_can_redo (history));

  return turn_over (history, history->n_done++);
}

guint
gb_history_get_revision (const GbHistory *history)
{
  return history->n_done > 0 ? g_array_index (history->steps, Step, history->n_done - 1).serial : 0;
}
