/* What the files that make up the window share. */
#pragma once

#include "files/board-file.h"
#include "side-pane.h"
#include "window.h"

typedef struct GbLoading GbLoading;

/* What is to happen once unsaved work has been saved or given up. */
typedef void (*GbSequelFunc) (GbEditorWindow *self, const char *path);

struct _GbEditorWindow {
  AdwApplicationWindow parent;

  AdwHeaderBar *header;
  AdwSplitButton *open_button;
  AdwWindowTitle *title;
  GtkWidget *warnings_button, *mode_button;
  AdwButtonContent *mode_label;
  GtkMenuButton *search_button, *menu_button;
  AdwToastOverlay *toasts;
  GbSidePane *start_pane;
  GtkStack *stage;
  AdwBin *build_page, *play_page;
  AdwBin *end_pane;

  GbWorkbench bench;
  GbBoardFile *file;
  GbLoading *loading; /* of the file that is to replace it, or NULL */
  AdwToast *notice;   /* about the file, while it shows */
  GbSequelFunc sequel;
  char *sequel_path;
};

/* Gives up the former board and its draft, without asking. */
void gb_editor_window_set_file (GbEditorWindow *self, GbBoardFile *file);

/* Replaces the former notice, and goes when the board does. The toast may be NULL, and must
 * otherwise be in the overlay. */
void gb_editor_window_set_notice (GbEditorWindow *self, AdwToast *toast);

/* Presents another, with an empty board. */
GbEditorWindow *gb_editor_window_open_another (GbEditorWindow *self);
