#include "slow-work.h"

#include "widgets/dialogs/progress.h"
#include "window-private.h"

typedef struct {
  GbWorkFunc work, finish;
  gpointer job;
  GbEditorWindow *window; /* a reference, for the sake of its toasts */
  GbProgress *progress;
} SlowWork;

static void
run (gpointer data)
{
  const SlowWork *slow = data;

  slow->work (slow->job);
}

static void
on_over (gpointer data)
{
  g_autofree SlowWork *slow = data;

  gb_progress_free (slow->progress);
  g_object_unref (slow->window);
  slow->finish (slow->job);
}

void
gb_workbench_work (GbWorkbench *bench, const char *title, GbWorkFunc work, GbWorkFunc finish,
                   gpointer job)
{
  GbEditorWindow *window = GB_EDITOR_WINDOW (bench->window);
  SlowWork *slow = g_new (SlowWork, 1);

  *slow = (SlowWork){ work, finish, job, g_object_ref (window),
                      gb_progress_new_pulsing (window->toasts, title) };
  gb_worker_run (run, on_over, slow);
}
