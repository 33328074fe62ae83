/* A row of a GbListPage: a picture, a title above a detail, and a note. */
#pragma once

#include "model/gizmo.h"

#include <gtk/gtk.h>

/* Any of it may be NULL. The first three are plain text, and are owned. */
typedef struct {
  char *title, *detail, *note;
  const char *keywords; /* are searched, but not shown */
  const char *icon;     /* its name */
  const GbGizmo *gizmo; /* to picture instead */
  const char *style;    /* a CSS class, such as "warning", "error" or "success" for the icon */
} GbRowText;

void gb_row_text_clear (GbRowText *text);

/* Whether each of the words, which are case-folded, is somewhere in the text. */
gboolean gb_row_text_matches (const GbRowText *text, char *const *words);

/* The words of a search, case-folded. NULL if there are none. */
GStrv gb_search_split (const char *search);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GbRowText, gb_row_text_clear)

#define GB_TYPE_LIST_ROW (gb_list_row_get_type ())
G_DECLARE_FINAL_TYPE (GbListRow, gb_list_row, GB, LIST_ROW, GtkBox)

/* Text that needs more lines is cut short, and then shown whole in a tooltip. */
GbListRow *gb_list_row_new (int max_lines);

void gb_list_row_show (GbListRow *self, guint key, const GbRowText *text);
guint gb_list_row_get_key (GbListRow *self);
