/* What the files that make up the window share. */
#pragma once

#include "side-pane.h"
#include "window.h"

typedef void (*GbEditorStep) (GbEditorWindow *self);

struct _GbEditorWindow {
  AdwApplicationWindow parent;

  AdwHeaderBar *header;
  AdwWindowTitle *title;
  GtkMenuButton *menu_button;
  GtkWidget *mode_button;
  AdwButtonContent *mode_label;
  AdwToastOverlay *toasts;
  GbSidePane *start_pane;
  GtkStack *stage;
  AdwBin *build_page, *play_page;
  AdwBin *end_pane;

  GbWorkbench bench;

  char *path; /* NULL until the board has a file */
  gboolean may_overwrite;
  GbEditorStep once_safe; /* what waits for unsaved work to be saved or given up */
};

void gb_editor_window_set_board (GbEditorWindow *self, const GbBoard *board);
void gb_editor_window_update_title (GbEditorWindow *self);
void gb_editor_window_ask_close (GbEditorWindow *self);
