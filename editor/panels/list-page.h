/* A side page that is a searchable list, with a context menu and an empty state.
 *
 * Each row has a key, such as an id or an index. Rows are made on demand, a long search is spread
 * over frames, and a page that is not showing does no work until it shows again. The page is a
 * vertical box, to which a subclass may add buttons above or below. */
#pragma once

#include "panels/list-row.h"
#include "panels/row-model.h"

#define GB_ROW_NONE G_MAXUINT

#define GB_TYPE_LIST_PAGE (gb_list_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (GbListPage, gb_list_page, GB, LIST_PAGE, GtkBox)

struct _GbListPageClass {
  GtkBoxClass parent;

  /* Appends the guint keys of all rows, in order. The page itself applies the search. */
  void (*list) (GbListPage *self, GArray *keys);
  /* Fills in a text that starts empty. This is also what is searched. */
  void (*describe) (GbListPage *self, guint key, GbRowText *text);

  /* The rest is optional. */
  int max_lines;            /* to which titles and details wrap; 1 otherwise */
  gboolean offers_commands; /* the context menu ends with those for the document's selection */
  /* The user has clicked a row, or has moved to it with the keys. */
  void (*choose) (GbListPage *self, guint key);
  /* By Enter or a double click; the same as choosing otherwise. */
  void (*activate) (GbListPage *self, guint key);
  /* The order that rows are put in; that of their keys otherwise. */
  int (*compare) (GbListPage *self, guint a, guint b);
  /* Otherwise the current row is the one that is selected. */
  gboolean (*is_selected) (GbListPage *self, guint key);
  void (*select) (GbListPage *self, const GArray *keys, GbSelectMode mode);
  /* The context menu is about to open, and may still be set. */
  void (*prepare_menu) (GbListPage *self, guint key);
  /* These add widgets to a new row, and update them whenever the row is filled. */
  void (*equip_row) (GbListPage *self, GbListRow *row);
  void (*show_row) (GbListPage *self, GbListRow *row);
};

/* All of these texts are plain and translated. */
void gb_list_page_set_search_hint (GbListPage *self, const char *hint);
void gb_list_page_set_empty_state (GbListPage *self, const char *icon, const char *title,
                                   const char *help);

/* The context menu, whose actions are to act on the current row. */
void gb_list_page_set_menu (GbListPage *self, GMenuModel *menu);

/* The key of the row that the user last turned to, or GB_ROW_NONE. It may since have gone. */
guint gb_list_page_get_current (GbListPage *self);

/* NULL if the row is too far out of view to have a widget. */
GbListRow *gb_list_page_find_row (GbListPage *self, guint key);

/* The GtkListView, for controllers that are not meant for the search. */
GtkWidget *gb_list_page_get_view (GbListPage *self);

gboolean gb_list_page_is_searching (GbListPage *self);

/* How many rows match, as far as the search has got. */
guint gb_list_page_count_rows (GbListPage *self);

/* Each of these says what has changed, and is cheap: the work is done before the next frame. */
void gb_list_page_relist (GbListPage *self);
void gb_list_page_put (GbListPage *self, guint key);    /* which must not be listed already */
void gb_list_page_append (GbListPage *self, guint key); /* likewise, and after all others */
void gb_list_page_drop (GbListPage *self, guint key);
void gb_list_page_drop_below (GbListPage *self, guint key); /* all that come before it */
void gb_list_page_refresh (GbListPage *self);               /* only texts or the selection */

/* Makes the row the current one, and scrolls to it. */
void gb_list_page_reveal (GbListPage *self, guint key);
