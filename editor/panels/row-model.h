/* Shows an array of keys to a GtkListView.
 *
 * Its items are blanks that stand for places, not for keys, so the view keeps its widgets and its
 * focus however the keys change. Whoever fills a row looks its key up by position. */
#pragma once

#include <gtk/gtk.h>

#define GB_TYPE_ROW_MODEL (gb_row_model_get_type ())
G_DECLARE_FINAL_TYPE (GbRowModel, gb_row_model, GB, ROW_MODEL, GObject)

typedef enum {
  GB_SELECT_ONLY,
  GB_SELECT_ALSO,
  GB_SELECT_NO_LONGER,
} GbSelectMode;

/* The model keeps no selection, but asks its owner and passes on the user's wishes. */
typedef struct {
  gboolean (*is_selected) (GtkWidget *owner, guint key);
  void (*select) (GtkWidget *owner, const GArray *keys, GbSelectMode mode);
} GbRowSelector;

/* Shares the array, which is of guint. */
GbRowModel *gb_row_model_new (GArray *keys, GtkWidget *owner, const GbRowSelector *selector);

/* Tells the view of the keys as they are now. A view makes widgets for hundreds of rows at once, so
 * it is given those a screenful at a time. Returns whether it has all. */
gboolean gb_row_model_catch_up (GbRowModel *self);
