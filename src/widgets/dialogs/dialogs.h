/* The dialogs about files that both apps use. None blocks, and none reads its text as markup.
 * The choosers are the desktop's own, so they work in a sandbox. There only the very path that was
 * chosen can be used: add no extension to it. */
#pragma once

#include <adwaita.h>

typedef struct {
  const char *label;     /* marked with N_() */
  const char *extension; /* without its dot */
} GbFileType;

/* Not called if the user cancels. */
typedef void (*GbPathChosenFunc) (GtkWindow *parent, const char *path);

/* A location that has no path gives its URI, so that the user is told that it cannot be used. */
char *gb_dialog_dup_path (GFile *file);

/* Of any type. */
void gb_dialog_choose_file (GtkWindow *parent, const char *title, GbPathChosenFunc chosen);
void gb_dialog_choose_to_open (GtkWindow *parent, GbPathChosenFunc chosen);

void gb_dialog_choose_source (GtkWindow *parent, const char *title, const GbFileType *type,
                              GbPathChosenFunc chosen);

/* Suggests a name beside the board's file, which may be NULL, and never that file itself. */
void gb_dialog_choose_destination (GtkWindow *parent, const char *title, const GbFileType *type,
                                   const char *board_path, GbPathChosenFunc chosen);

/* A message that Esc answers with "close", under that label. Add other responses and present it. */
AdwMessageDialog *gb_dialog_new_question (GtkWindow *parent, const char *heading, const char *body,
                                          const char *close_label);

/* A suggested answer is also what Enter gives. */
void gb_dialog_add_answer (AdwMessageDialog *dialog, const char *response, const char *label,
                           AdwResponseAppearance appearance);

/* Gives a window a header bar above the content, and lets Esc close it. */
void gb_dialog_furnish (AdwWindow *window, GtkWindow *parent, const char *title,
                        GtkWidget *content);

void gb_dialog_show_error (GtkWindow *parent, const char *heading, const GError *error);
