/* What the files that make up the window share. */
#pragma once

#include "canvas/canvas.h"
#include "widgets/play-view.h"
#include "window.h"

typedef void (*GbEditorStep) (GbEditorWindow *self);

struct _GbEditorWindow {
  AdwApplicationWindow parent;

  AdwWindowTitle *title;
  AdwButtonContent *mode_label;
  AdwToastOverlay *toasts;
  GtkScrolledWindow *palette;
  GtkStack *stage;
  AdwBin *build_page, *play_page;
  AdwBin *sidebar;

  GbDocument *document;
  GbToolbox *toolbox;
  GbCanvas *canvas;
  GbPlayView *play_view; /* NULL in Build */

  char *path; /* NULL until the board has a file */
  gboolean may_overwrite;
  GbEditorStep once_safe; /* what waits for unsaved work to be saved or given up */
};

/* window.c */

void gb_editor_window_set_board (GbEditorWindow *self, const GbBoard *board);
void gb_editor_window_set_playing (GbEditorWindow *self, gboolean playing);
void gb_editor_window_update_title (GbEditorWindow *self);

/* Moves the focus to the board, which enters a half-typed value. */
void gb_editor_window_focus_board (GbEditorWindow *self);

/* The same, and takes back a half-done drag, ahead of a command. */
void gb_editor_window_settle (GbEditorWindow *self);

/* window-actions.c */

void gb_editor_window_add_actions (GbEditorWindow *self);
void gb_editor_window_update_actions (GbEditorWindow *self);

/* window-files.c: those that would drop unsaved work ask first. */

void gb_editor_window_ask_new (GbEditorWindow *self);
void gb_editor_window_ask_open (GbEditorWindow *self);
void gb_editor_window_ask_revert (GbEditorWindow *self);
void gb_editor_window_ask_close (GbEditorWindow *self);
void gb_editor_window_save (GbEditorWindow *self);
void gb_editor_window_save_as (GbEditorWindow *self);
