#include "panels/row-model.h"

#define SCREENFUL 32

/* Beyond this, a GtkListView makes no more widgets. */
#define MAX_WIDGETS 224

struct _GbRowModel {
  GObject parent;

  GArray *keys;
  guint n_items; /* that the view knows of */
  GtkWidget *owner;
  const GbRowSelector *selector;
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return GB_ROW_MODEL (model)->n_items;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

static gboolean
is_selected (GtkSelectionModel *model, guint position)
{
  GbRowModel *self = GB_ROW_MODEL (model);

  return position < self->keys->len
         && self->selector->is_selected (self->owner, g_array_index (self->keys, guint, position));
}

static GArray *
list_keys (GbRowModel *self, const GtkBitset *positions)
{
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (guint));
  GtkBitsetIter iter;
  guint position;

  for (gboolean more = gtk_bitset_iter_init_first (&iter, positions, &position);
       more && position < self->keys->len; more = gtk_bitset_iter_next (&iter, &position))
    g_array_append_val (keys, g_array_index (self->keys, guint, position));
  return keys;
}

static gboolean
set_selection (GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
  GbRowModel *self = GB_ROW_MODEL (model);
  GbSelectMode mode = GB_SELECT_ALSO;
  g_autoptr (GArray) keys = NULL;

  if (gtk_bitset_is_empty (selected))
    mode = GB_SELECT_NO_LONGER;
  else if (gtk_bitset_get_size (mask) >= self->n_items)
    mode = GB_SELECT_ONLY;
  keys = list_keys (self, mode == GB_SELECT_NO_LONGER ? mask : selected);
  self->selector->select (self->owner, keys, mode);
  return TRUE;
}

static void
selection_model_init (GtkSelectionModelInterface *interface)
{
  interface->is_selected = is_selected;
  interface->set_selection = set_selection;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (GbRowModel, gb_row_model, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init)
                                 G_IMPLEMENT_INTERFACE (GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

static void
gb_row_model_finalize (GObject *object)
{
  g_array_unref (GB_ROW_MODEL (object)->keys);

  G_OBJECT_CLASS (gb_row_model_parent_class)->finalize (object);
}

static void
gb_row_model_class_init (GbRowModelClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gb_row_model_finalize;
}

static void
gb_row_model_init (GbRowModel *self)
{
}

GbRowModel *
gb_row_model_new (GArray *keys, GtkWidget *owner, const GbRowSelector *selector)
{
  GbRowModel *self = g_object_new (GB_TYPE_ROW_MODEL, NULL);

  self->keys = g_array_ref (keys);
  self->owner = owner;
  self->selector = selector;
  return self;
}

gboolean
gb_row_model_catch_up (GbRowModel *self)
{
  guint before = self->n_items;
  guint after = before < MAX_WIDGETS ? MIN (self->keys->len, before + SCREENFUL) : self->keys->len;
  guint kept = MIN (before, after);

  self->n_items = after;
  if (before != after)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, before - kept, after - kept);
  if (kept > 0)
    gtk_selection_model_selection_changed (GTK_SELECTION_MODEL (self), 0, kept);
  return after == self->keys->len;
}
