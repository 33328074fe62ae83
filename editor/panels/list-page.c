#include "panels/list-page.h"

#include "area.h"
#include "panels/context-menu.h"
#include "panels/row-keys.h"
#include "widgets/naming.h"

#include <adwaita.h>
#include <glib/gi18n.h>

typedef struct {
  GtkEditable *search;
  GtkStack *stack;
  GtkWidget *view;
  AdwStatusPage *empty;

  GbRowModel *model;
  GPtrArray *items; /* the GtkListItem that the view has bound */
  GMenuModel *menu;

  GbRowKeys keys;
  guint current;
  gboolean revealing;
  guint tick;
} GbListPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GbListPage, gb_list_page, GTK_TYPE_BOX)

static GbListPagePrivate *
get_private (GbListPage *self)
{
  return gb_list_page_get_instance_private (self);
}

static guint
get_key (GbListPage *self, guint position)
{
  return gb_row_keys_get (&get_private (self)->keys, position);
}

static void
fill_row (GtkListItem *item, GbListPage *self)
{
  GbListPageClass *class = GB_LIST_PAGE_GET_CLASS (self);
  GbListRow *row = GB_LIST_ROW (gtk_list_item_get_child (item));
  guint key = get_key (self, gtk_list_item_get_position (item));
  g_auto (GbRowText) text = { 0 };

  if (key == GB_ROW_NONE)
    return;
  class->describe (self, key, &text);
  gb_list_row_show (row, key, &text);
  if (class->show_row != NULL)
    class->show_row (self, row);
}

static void
show_rows_or_why_not (GbListPage *self, gboolean searched)
{
  GbListPagePrivate *priv = get_private (self);
  const char *why_not = priv->keys.words != NULL ? "unmatched" : "empty";

  gtk_stack_set_visible_child_name (priv->stack,
                                    priv->keys.matching->len > 0 || !searched ? "rows" : why_not);
}

/* The keys go on from that row, if the list has them. */
static void
scroll_to (GbListPage *self, guint position)
{
  GtkWidget *view = get_private (self)->view;
  GbListRow *row;

  gtk_widget_activate_action (view, "list.scroll-to-item", "u", position);
  row = gb_list_page_find_row (self, get_key (self, position));
  if (row != NULL && (gtk_widget_get_state_flags (view) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0)
    gtk_widget_grab_focus (gtk_widget_get_parent (GTK_WIDGET (row)));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GbListPage *self = GB_LIST_PAGE (widget);
  GbListPagePrivate *priv = get_private (self);
  gboolean searched = gb_row_keys_work (&priv->keys);
  gboolean caught_up = gb_row_model_catch_up (priv->model);
  guint revealed;

  g_ptr_array_foreach (priv->items, (GFunc) fill_row, self);
  show_rows_or_why_not (self, searched);
  if (!searched || !caught_up)
    return G_SOURCE_CONTINUE;

  revealed = priv->revealing ? gb_row_keys_find (&priv->keys, priv->current) : GB_ROW_NONE;
  if (revealed != GB_ROW_NONE)
    scroll_to (self, revealed);
  priv->revealing = FALSE;
  priv->tick = 0;
  return G_SOURCE_REMOVE;
}

void
gb_list_page_refresh (GbListPage *self)
{
  GbListPagePrivate *priv = get_private (self);

  if (priv->tick == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    priv->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

/* A page that is not showing keeps no track of changes, but lists its rows anew when it shows. */
static GbRowKeys *
change_keys (GbListPage *self)
{
  GbRowKeys *keys = &get_private (self)->keys;

  keys->is_stale |= !gtk_widget_get_mapped (GTK_WIDGET (self));
  gb_list_page_refresh (self);
  return keys;
}

void
gb_list_page_relist (GbListPage *self)
{
  change_keys (self)->is_stale = TRUE;
}

void
gb_list_page_put (GbListPage *self, guint key)
{
  gb_row_keys_put (change_keys (self), key);
}

void
gb_list_page_append (GbListPage *self, guint key)
{
  gb_row_keys_append (change_keys (self), key);
}

void
gb_list_page_drop (GbListPage *self, guint key)
{
  gb_row_keys_drop (change_keys (self), key);
}

void
gb_list_page_drop_below (GbListPage *self, guint key)
{
  gb_row_keys_drop_below (change_keys (self), key);
}

void
gb_list_page_reveal (GbListPage *self, guint key)
{
  get_private (self)->current = key;
  get_private (self)->revealing = TRUE;
  gb_list_page_refresh (self);
}

static void
choose (GbListPage *self, guint key)
{
  if (GB_LIST_PAGE_GET_CLASS (self)->choose != NULL)
    GB_LIST_PAGE_GET_CLASS (self)->choose (self, key);
}

static gboolean
is_selected (GtkWidget *widget, guint key)
{
  GbListPage *self = GB_LIST_PAGE (widget);

  if (get_private (self)->keys.is_stale)
    return FALSE;
  if (GB_LIST_PAGE_GET_CLASS (self)->is_selected == NULL)
    return key == get_private (self)->current;
  return GB_LIST_PAGE_GET_CLASS (self)->is_selected (self, key);
}

static void
select_rows (GtkWidget *widget, const GArray *keys, GbSelectMode mode)
{
  GbListPage *self = GB_LIST_PAGE (widget);

  if (get_private (self)->keys.is_stale || keys->len == 0)
    return;
  get_private (self)->current = g_array_index (keys, guint, keys->len - 1);
  if (GB_LIST_PAGE_GET_CLASS (self)->select != NULL)
    GB_LIST_PAGE_GET_CLASS (self)->select (self, keys, mode);
  if (keys->len == 1 && mode == GB_SELECT_ONLY)
    choose (self, g_array_index (keys, guint, 0));
  gb_list_page_refresh (self);
}

static void
on_row_activated (GbListPage *self, guint position)
{
  GbListPageClass *class = GB_LIST_PAGE_GET_CLASS (self);
  guint key = get_key (self, position);

  if (key == GB_ROW_NONE)
    return;
  get_private (self)->current = key;
  (class->activate != NULL ? class->activate : choose) (self, key);
}

static GMenuModel *
new_menu (GbListPage *self)
{
  GbListPageClass *class = GB_LIST_PAGE_GET_CLASS (self);
  GbListPagePrivate *priv = get_private (self);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenuModel) commands = NULL;

  if (class->prepare_menu != NULL)
    class->prepare_menu (self, priv->current);
  if (priv->menu == NULL)
    return NULL;
  g_menu_append_section (menu, NULL, priv->menu);
  if (class->offers_commands) {
    commands = gb_workbench_new_context_menu (gb_workbench_find (GTK_WIDGET (self)));
    g_menu_append_section (menu, NULL, commands);
  }
  return G_MENU_MODEL (g_steal_pointer (&menu));
}

/* A menu that is opened on one of several selected rows is for them all. */
static GMenuModel *
offer_menu (GtkWidget *widget, GtkWidget *item)
{
  GbListPage *self = GB_LIST_PAGE (widget);
  GbListPagePrivate *priv = get_private (self);
  g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (guint));
  guint key = gb_list_row_get_key (GB_LIST_ROW (gtk_widget_get_first_child (item)));

  if (priv->keys.is_stale)
    return NULL;
  gtk_widget_grab_focus (item);
  if (!is_selected (widget, key))
    select_rows (widget, g_array_append_val (keys, key), GB_SELECT_ONLY);
  priv->current = key;
  return new_menu (self);
}

static void
on_setup (GbListPage *self, GtkListItem *item)
{
  GbListPageClass *class = GB_LIST_PAGE_GET_CLASS (self);
  GbListRow *row = gb_list_row_new (class->max_lines);

  if (class->equip_row != NULL)
    class->equip_row (self, row);
  gtk_list_item_set_child (item, GTK_WIDGET (row));
}

static void
on_bind (GbListPage *self, GtkListItem *item)
{
  g_ptr_array_add (get_private (self)->items, item);
  fill_row (item, self);
}

static void
on_unbind (GbListPage *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (get_private (self)->items, item);
}

static void
on_search_changed (GbListPage *self)
{
  GbListPagePrivate *priv = get_private (self);

  gb_row_keys_set_search (&priv->keys, gtk_editable_get_text (priv->search));
  gtk_widget_activate_action (priv->view, "list.scroll-to-item", "u", 0);
  priv->revealing = priv->keys.words == NULL;
  gb_list_page_refresh (self);
}

static void
on_search_stopped (GbListPage *self)
{
  if (!gb_list_page_is_searching (self))
    gb_workbench_focus_board (gb_workbench_find (GTK_WIDGET (self)));
  gtk_editable_set_text (get_private (self)->search, "");
}

static void
go_to_first_row (GbListPage *self)
{
  GbListPagePrivate *priv = get_private (self);
  GbListRow *first = gb_list_page_find_row (self, get_key (self, 0));

  if (first == NULL)
    return;
  gtk_widget_grab_focus (gtk_widget_get_parent (GTK_WIDGET (first)));
  gtk_selection_model_select_item (GTK_SELECTION_MODEL (priv->model), 0, TRUE);
}

static gboolean
on_down (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  gboolean in_search =
    gtk_widget_get_focus_child (widget) == GTK_WIDGET (get_private (GB_LIST_PAGE (widget))->search);

  if (in_search)
    go_to_first_row (GB_LIST_PAGE (widget));
  return in_search;
}

static gboolean
on_find (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  GtkEditable *search = get_private (GB_LIST_PAGE (widget))->search;

  gtk_editable_select_region (search, 0, -1);
  return gtk_widget_grab_focus (GTK_WIDGET (search));
}

/* The newest GTK calls this when a row's popover closes, and the row must keep the focus. */
static gboolean
gb_list_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_get_focus_child (widget)
           == GTK_WIDGET (get_private (GB_LIST_PAGE (widget))->stack)
         || on_find (widget, NULL, NULL);
}

/* Tab leaves the list, where it would otherwise visit every row. */
static gboolean
gb_list_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *stack = GTK_WIDGET (get_private (GB_LIST_PAGE (widget))->stack);
  gboolean moved;

  gtk_widget_set_can_focus (stack, gtk_widget_get_focus_child (widget) != stack);
  moved = GTK_WIDGET_CLASS (gb_list_page_parent_class)->focus (widget, direction);
  gtk_widget_set_can_focus (stack, TRUE);
  return moved;
}

static void
gb_list_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gb_list_page_parent_class)->map (widget);
  gb_list_page_refresh (GB_LIST_PAGE (widget));
}

static void
gb_list_page_unmap (GtkWidget *widget)
{
  GbListPagePrivate *priv = get_private (GB_LIST_PAGE (widget));

  if (priv->tick != 0)
    gtk_widget_remove_tick_callback (widget, priv->tick);
  priv->tick = 0;
  GTK_WIDGET_CLASS (gb_list_page_parent_class)->unmap (widget);
}

static void
gb_list_page_dispose (GObject *object)
{
  GbListPagePrivate *priv = get_private (GB_LIST_PAGE (object));

  /* The view unbinds its rows while the page can still hear of it. */
  if (priv->model != NULL)
    gtk_list_view_set_model (GTK_LIST_VIEW (priv->view), NULL);
  g_clear_object (&priv->model);
  g_clear_object (&priv->menu);

  G_OBJECT_CLASS (gb_list_page_parent_class)->dispose (object);
}

static void
gb_list_page_finalize (GObject *object)
{
  GbListPagePrivate *priv = get_private (GB_LIST_PAGE (object));

  g_ptr_array_unref (priv->items);
  gb_row_keys_clear (&priv->keys);

  G_OBJECT_CLASS (gb_list_page_parent_class)->finalize (object);
}

static int
compare_keys (GbListPage *self, guint a, guint b)
{
  return (a > b) - (a < b);
}

static void
gb_list_page_class_init (GbListPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = gb_list_page_dispose;
  G_OBJECT_CLASS (class)->finalize = gb_list_page_finalize;
  widget_class->map = gb_list_page_map;
  widget_class->unmap = gb_list_page_unmap;
  widget_class->focus = gb_list_page_focus;
  widget_class->grab_focus = gb_list_page_grab_focus;
  class->max_lines = 1;
  class->compare = compare_keys;

  gtk_widget_class_add_binding (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, on_find, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, on_down, NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/list-page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, GbListPage, search);
  gtk_widget_class_bind_template_child_private (widget_class, GbListPage, stack);
  gtk_widget_class_bind_template_child_private (widget_class, GbListPage, view);
  gtk_widget_class_bind_template_child_private (widget_class, GbListPage, empty);
  gtk_widget_class_bind_template_callback (widget_class, go_to_first_row);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
}

static void
gb_list_page_init (GbListPage *self)
{
  static const GbRowSelector selector = { is_selected, select_rows };
  GbListPagePrivate *priv = get_private (self);

  priv->items = g_ptr_array_new ();
  gb_row_keys_init (&priv->keys, self);
  priv->model = gb_row_model_new (priv->keys.matching, GTK_WIDGET (self), &selector);
  priv->current = GB_ROW_NONE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_view_set_model (GTK_LIST_VIEW (priv->view), GTK_SELECTION_MODEL (priv->model));
  gb_context_menu_attach (GTK_WIDGET (self), priv->view, offer_menu);
}

void
gb_list_page_set_search_hint (GbListPage *self, const char *hint)
{
  GtkEditable *search = get_private (self)->search;

  g_object_set (search, "placeholder-text", hint, NULL);
  gb_control_set_name (search, hint, NULL);
}

void
gb_list_page_set_empty_state (GbListPage *self, const char *icon, const char *title,
                              const char *help)
{
  g_autofree char *markup = g_markup_escape_text (help, -1);

  g_object_set (get_private (self)->empty, "icon-name", icon, "title", title, "description", markup,
                NULL);
}

void
gb_list_page_set_menu (GbListPage *self, GMenuModel *menu)
{
  g_set_object (&get_private (self)->menu, menu);
}

guint
gb_list_page_get_current (GbListPage *self)
{
  return get_private (self)->current;
}

GbListRow *
gb_list_page_find_row (GbListPage *self, guint key)
{
  const GPtrArray *items = get_private (self)->items;

  for (guint i = 0; i < items->len && key != GB_ROW_NONE; i++)
    if (get_key (self, gtk_list_item_get_position (items->pdata[i])) == key)
      return GB_LIST_ROW (gtk_list_item_get_child (items->pdata[i]));
  return NULL;
}

GtkWidget *
gb_list_page_get_view (GbListPage *self)
{
  return get_private (self)->view;
}

gboolean
gb_list_page_is_searching (GbListPage *self)
{
  return get_private (self)->keys.words != NULL;
}

guint
gb_list_page_count_rows (GbListPage *self)
{
  return get_private (self)->keys.matching->len;
}
