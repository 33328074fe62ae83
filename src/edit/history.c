#include "edit/history.h"

#define UNREACHABLE G_MAXUINT

struct GbHistory {
  GPtrArray *changes; /* those that are undone are kept reversed */
  guint n_done;
  guint n_done_when_saved;
};

GbHistory *
gb_history_new (void)
{
  GbHistory *history = g_new0 (GbHistory, 1);

  history->changes = g_ptr_array_new_with_free_func ((GDestroyNotify) gb_change_free);
  return history;
}

void
gb_history_free (GbHistory *history)
{
  g_ptr_array_unref (history->changes);
  g_free (history);
}

void
gb_history_push (GbHistory *history, const GbChange *change)
{
  g_autoptr (GbChange) nothing = gb_change_new ();

  if (history->n_done_when_saved > history->n_done)
    history->n_done_when_saved = UNREACHABLE;
  g_ptr_array_set_size (history->changes, (int) history->n_done);
  g_ptr_array_add (history->changes, gb_change_new_joined (change, nothing));
  history->n_done++;
}

gboolean
gb_history_can_undo (const GbHistory *history)
{
  return history->n_done > 0;
}

gboolean
gb_history_can_redo (const GbHistory *history)
{
  return history->n_done < history->changes->len;
}

static const GbChange *
turn_over (GbHistory *history, guint index)
{
  gb_change_reverse (history->changes->pdata[index]);
  return history->changes->pdata[index];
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

void
gb_history_mark_saved (GbHistory *history)
{
  history->n_done_when_saved = history->n_done;
}

gboolean
gb_history_is_saved (const GbHistory *history)
{
  return history->n_done_when_saved == history->n_done;
}
