/* What a row or a tile says, and whether a search finds it. */
#pragma once

#include "model/gizmo.h"

/* Any of it may be NULL. The first three are plain text, and are owned. */
typedef struct {
  char *title, *detail, *note;
  const char *keywords; /* are searched, but not shown */
  const char *icon;     /* its name */
  const GbGizmo *gizmo; /* to picture instead */
  const char *style;    /* a CSS class, such as "warning", "error" or "success" for the icon */
} GbRowText;

void gb_row_text_clear (GbRowText *text);

/* All its words, a part to a line. */
char *gb_row_text_join (const GbRowText *text);

/* Whether each of the words, which are case-folded, is somewhere in the text. */
gboolean gb_row_text_matches (const GbRowText *text, char *const *words);

/* The words of a search, case-folded. NULL if there are none. */
GStrv gb_search_split (const char *search);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GbRowText, gb_row_text_clear)
