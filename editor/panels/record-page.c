#include "panels/record-page.h"

#include "area.h"
#include "edit/placement.h"

/* For more, listing all rows anew is quicker. */
#define MAX_PATCHES 64

typedef struct {
  GbDocument *document;
  gboolean selecting; /* the document's selection is being set from the list */
} GbRecordPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GbRecordPage, gb_record_page, GB_TYPE_LIST_PAGE)

enum {
  PROP_DOCUMENT = 1
};

static GbRecordPagePrivate *
get_private (GbRecordPage *self)
{
  return gb_record_page_get_instance_private (self);
}

GbDocument *
gb_record_page_get_document (GbRecordPage *self)
{
  return get_private (self)->document;
}

const GbRecord *
gb_record_page_get_record (GbRecordPage *self, GbId id)
{
  return gb_board_get (gb_document_get_board (get_private (self)->document), id);
}

void
gb_record_page_go_to (GbListPage *page, guint id)
{
  const GbBoard *board = gb_document_get_board (get_private (GB_RECORD_PAGE (page))->document);

  gb_board_view_show_box (GB_BOARD_VIEW (gb_workbench_find (GTK_WIDGET (page))->canvas),
                          gb_placement_locate (board, id));
}

static gboolean
lists (GbRecordPage *self, const GbRecord *record)
{
  return record != NULL && GB_RECORD_PAGE_GET_CLASS (self)->lists (self, record);
}

static void
gb_record_page_list (GbListPage *page, GArray *keys)
{
  GbRecordPage *self = GB_RECORD_PAGE (page);

  GB_BOARD_FOR_EACH (record, gb_document_get_board (get_private (self)->document))
    if (lists (self, record))
      g_array_append_val (keys, record->id);
}

static gboolean
gb_record_page_is_selected (GbListPage *page, guint key)
{
  return gb_id_set_has (gb_document_get_selection (get_private (GB_RECORD_PAGE (page))->document),
                        key);
}

static void
gb_record_page_select (GbListPage *page, const GArray *keys, GbSelectMode mode)
{
  GbRecordPagePrivate *priv = get_private (GB_RECORD_PAGE (page));
  g_autoptr (GbIdSet) ids = mode == GB_SELECT_ONLY
                              ? gb_id_set_new ()
                              : gb_id_set_copy (gb_document_get_selection (priv->document));

  for (guint i = 0; i < keys->len; i++)
    if (mode == GB_SELECT_NO_LONGER)
      gb_id_set_remove (ids, g_array_index (keys, guint, i));
    else
      gb_id_set_add (ids, g_array_index (keys, guint, i));
  priv->selecting = TRUE;
  gb_document_select (priv->document, ids);
  priv->selecting = FALSE;
}

static void
on_selection_changed (GbRecordPage *self)
{
  GbRecordPagePrivate *priv = get_private (self);
  GbId single = gb_id_set_get_single (gb_document_get_selection (priv->document));

  if (single != GB_ID_NONE && !priv->selecting)
    gb_list_page_reveal (GB_LIST_PAGE (self), single);
  gb_list_page_refresh (GB_LIST_PAGE (self));
}

/* Collects the edits whose rows may come or go. Fails if it is better to list them all. */
static gboolean
collect_patches (GbRecordPage *self, const GbChange *change, GPtrArray *patches)
{
  GbRecordPageClass *class = GB_RECORD_PAGE_GET_CLASS (self);
  gboolean searching = gb_list_page_is_searching (GB_LIST_PAGE (self));

  for (guint i = 0; i < gb_change_get_length (change); i++) {
    const GbEdit *edit = gb_change_get_edit (change, i);

    if (patches->len > MAX_PATCHES || (class->reorders != NULL && class->reorders (self, edit)))
      return FALSE;
    if ((searching || edit->before == NULL || edit->after == NULL)
        && (lists (self, edit->before) || lists (self, edit->after)))
      g_ptr_array_add (patches, (gpointer) edit);
  }
  return TRUE;
}

static void
on_document_changed (GbRecordPage *self, const GbChange *change)
{
  GbListPage *page = GB_LIST_PAGE (self);
  g_autoptr (GPtrArray) patches = g_ptr_array_new ();

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || !collect_patches (self, change, patches)) {
    gb_list_page_relist (page);
    return;
  }

  /* All drops come first, since putting a row compares it with others. */
  for (guint i = 0; i < patches->len; i++) {
    const GbEdit *edit = patches->pdata[i];

    if (edit->before != NULL)
      gb_list_page_drop (page, edit->id);
  }
  for (guint i = 0; i < patches->len; i++) {
    const GbEdit *edit = patches->pdata[i];

    if (lists (self, edit->after))
      gb_list_page_put (page, edit->id);
  }
  gb_list_page_refresh (page);
}

static void
gb_record_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GbDocument *document = g_value_dup_object (value);

  get_private (GB_RECORD_PAGE (object))->document = document;
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), object,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (on_selection_changed), object,
                           G_CONNECT_SWAPPED);
  on_selection_changed (GB_RECORD_PAGE (object));
}

static void
gb_record_page_finalize (GObject *object)
{
  g_object_unref (get_private (GB_RECORD_PAGE (object))->document);

  G_OBJECT_CLASS (gb_record_page_parent_class)->finalize (object);
}

static void
gb_record_page_class_init (GbRecordPageClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->set_property = gb_record_page_set_property;
  object_class->finalize = gb_record_page_finalize;
  class->parent.list = gb_record_page_list;
  class->parent.is_selected = gb_record_page_is_selected;
  class->parent.select = gb_record_page_select;

  g_object_class_install_property (
    object_class, PROP_DOCUMENT,
    g_param_spec_object ("document", NULL, NULL, GB_TYPE_DOCUMENT,
                         G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void
gb_record_page_init (GbRecordPage *self)
{
}
