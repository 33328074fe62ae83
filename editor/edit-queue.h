/* On a large board an edit is worked out on another thread. The commands, edits and selections that
 * are asked for meanwhile wait their turn, so they have the effect that they would on a small one.
 */
#pragma once

#include "area.h"

typedef struct {
  /* Commits at most once, and does not look at the board afterwards. See gb_document_lend(). */
  gboolean (*edit) (GbDocument *document, gpointer data, GError **error);
  gpointer data;
  GDestroyNotify finish; /* optional; is called on the main thread, whatever happens */
  const GbBoard *source; /* optional; another board that it works through, until it finishes */
} GbEditJob;

/* Says why if the edit is refused. */
void gb_workbench_edit (GbWorkbench *bench, GbEditJob job);

/* Returns FALSE if there is nothing to wait for. */
gboolean gb_workbench_queue_command (GbWorkbench *bench, const GbEditorCommand *command);
