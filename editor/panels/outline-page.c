#include "panels/outline-page.h"

#include "area.h"
#include "edit/commands.h"
#include "panels/outline-order.h"
#include "panels/rename-popover.h"
#include "widgets/naming.h"

#include <glib/gi18n.h>

#define INDENT_PIXELS 12

/* Deeper rows would have no room left for their names. */
#define MAX_INDENTS 5

struct _GbOutlinePage {
  GbRecordPage parent;

  GbIdSet *open; /* the groups that show their members */
};

G_DEFINE_FINAL_TYPE (GbOutlinePage, gb_outline_page, GB_TYPE_RECORD_PAGE)

/* A button at the end of each row, for a switch of its gizmo. */
typedef struct {
  const char *key;
  const char *icons[2], *labels[2]; /* while the switch is off, and on */
  gboolean (*is_in_force) (GbTree tree, const GbGizmo *gizmo);
} Toggle;

static const Toggle toggles[] = {
  { "locked",
    { "changes-allow-symbolic", "changes-prevent-symbolic" },
    { N_ ("Lock"), N_ ("Unlock") },
    gb_tree_is_locked },
  { "hidden",
    { "view-reveal-symbolic", "view-conceal-symbolic" },
    { N_ ("Hide"), N_ ("Show") },
    gb_tree_is_hidden },
};

static GbDocument *
get_document (GbListPage *page)
{
  return gb_record_page_get_document (GB_RECORD_PAGE (page));
}

static GbTree
get_tree (GbListPage *page)
{
  return gb_index_get_tree (gb_document_get_index (get_document (page)));
}

static const GbGizmo *
get_gizmo (GbListPage *page, GbId id)
{
  return gb_board_get_gizmo (get_tree (page).board, id);
}

/* What a search finds is a flat list, whatever groups it is in. */
static gboolean
gb_outline_page_lists (GbRecordPage *records, const GbRecord *record)
{
  GbListPage *page = GB_LIST_PAGE (records);
  const GbGizmo *gizmo = gb_record_as_placed_gizmo (record);

  return gizmo != NULL
         && (gb_list_page_is_searching (page)
             || gb_outline_shows (get_tree (page), GB_OUTLINE_PAGE (page)->open, gizmo));
}

static void
gb_outline_page_list (GbListPage *page, GArray *keys)
{
  if (gb_list_page_is_searching (page))
    GB_LIST_PAGE_CLASS (gb_outline_page_parent_class)->list (page, keys);
  else
    gb_outline_list (get_tree (page), GB_OUTLINE_PAGE (page)->open, keys);
}

static int
gb_outline_page_compare (GbListPage *page, guint a, guint b)
{
  if (gb_list_page_is_searching (page))
    return GB_LIST_PAGE_CLASS (gb_outline_page_parent_class)->compare (page, a, b);
  return gb_outline_compare (get_tree (page), get_gizmo (page, a), get_gizmo (page, b));
}

static gboolean
gb_outline_page_reorders (GbRecordPage *records, const GbEdit *edit)
{
  const GbGizmo *before = gb_record_as_gizmo (edit->before);
  const GbGizmo *after = gb_record_as_gizmo (edit->after);
  const GbGizmo *either = after != NULL ? after : before;

  if (before == NULL || after == NULL)
    return either != NULL && gb_gizmo_is (either, GB_TRAIT_GROUP);
  return g_strcmp0 (before->group, after->group) != 0
         || (gb_gizmo_is (after, GB_TRAIT_GROUP) && !g_str_equal (before->name, after->name));
}

static void
gb_outline_page_describe (GbListPage *page, guint key, GbRowText *text)
{
  const GbGizmo *gizmo = get_gizmo (page, key);

  text->title = g_strdup (gizmo->name);
  text->keywords = _ (gizmo->record.schema->label);
  text->gizmo = gizmo;
  if (gb_list_page_is_searching (page) && !gb_reference_is_empty (gizmo->group))
    text->detail = g_strdup (gizmo->group);
}

static void
set_open (GbOutlinePage *self, GbId group, gboolean open)
{
  if (gb_id_set_has (self->open, group) == open)
    return;
  if (open)
    gb_id_set_add (self->open, group);
  else
    gb_id_set_remove (self->open, group);
  gb_list_page_relist (GB_LIST_PAGE (self));
}

static GbId
get_row_id (GtkWidget *button)
{
  return gb_list_row_get_key (GB_LIST_ROW (gtk_widget_get_parent (button)));
}

static void
on_expander_clicked (GtkWidget *button, GbOutlinePage *self)
{
  set_open (self, get_row_id (button), !gb_id_set_has (self->open, get_row_id (button)));
}

static gboolean
is_on (const Toggle *toggle, const GbGizmo *gizmo)
{
  return gb_record_get_number (&gizmo->record, gb_schema_find (gizmo->record.schema, toggle->key))
         != 0;
}

static void
on_toggle_clicked (GtkWidget *button, GbListPage *page)
{
  const Toggle *toggle = g_object_get_data (G_OBJECT (button), "toggle");
  const GbGizmo *gizmo = get_gizmo (page, get_row_id (button));
  g_autoptr (GbIdSet) ids = gb_id_set_new_single (get_row_id (button));
  g_autoptr (GError) error = NULL;

  if (gizmo != NULL)
    gb_document_set_values (get_document (page), ids, toggle->key,
                            is_on (toggle, gizmo) ? "false" : "true", &error);
  gb_workbench_refuse (gb_workbench_find (button), error);
}

/* The keys and the context menu do the same, so these are left out of the way of Tab. */
static GtkWidget *
new_button (GbListPage *page, const char *name, GCallback on_clicked)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "name", name, "has-frame", FALSE, "can-focus",
                                    FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  g_signal_connect (button, "clicked", on_clicked, page);
  return button;
}

static void
gb_outline_page_equip_row (GbListPage *page, GbListRow *row)
{
  gtk_box_prepend (GTK_BOX (row), new_button (page, "expander", G_CALLBACK (on_expander_clicked)));
  for (gsize i = 0; i < G_N_ELEMENTS (toggles); i++) {
    g_autofree char *name = g_strconcat ("toggle-", toggles[i].key, NULL);
    GtkWidget *button = new_button (page, name, G_CALLBACK (on_toggle_clicked));

    g_object_set_data (G_OBJECT (button), "toggle", (gpointer) &toggles[i]);
    gtk_widget_add_css_class (button, "row-toggle");
    gtk_box_append (GTK_BOX (row), button);
  }
}

static void
show_button (GtkWidget *button, const char *icon, const char *label)
{
  if (g_strcmp0 (gtk_button_get_icon_name (GTK_BUTTON (button)), icon) == 0)
    return;
  gtk_button_set_icon_name (GTK_BUTTON (button), icon);
  gtk_widget_set_tooltip_text (button, label);
  gb_control_set_name (button, label, NULL);
}

static void
set_style (GtkWidget *widget, const char *style, gboolean applies)
{
  (applies ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, style);
}

static void
gb_outline_page_show_row (GbListPage *page, GbListRow *row)
{
  const GbGizmo *gizmo = get_gizmo (page, gb_list_row_get_key (row));
  gboolean is_tree = !gb_list_page_is_searching (page);
  gboolean is_group = gb_gizmo_is (gizmo, GB_TRAIT_GROUP);
  gboolean is_open = gb_id_set_has (GB_OUTLINE_PAGE (page)->open, gizmo->record.id);
  guint depth = is_tree ? MIN (gb_outline_get_depth (get_tree (page), gizmo), MAX_INDENTS) : 0;
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (row));

  gtk_widget_set_visible (button, is_tree && is_group);
  if (is_group)
    show_button (button, is_open ? "pan-down-symbolic" : "pan-end-symbolic",
                 is_open ? _ ("Collapse") : _ ("Expand"));
  gtk_widget_set_margin_start (GTK_WIDGET (row), (int) depth * INDENT_PIXELS);
  set_style (GTK_WIDGET (row), "leaf", is_tree && !is_group);

  button = gtk_widget_get_last_child (GTK_WIDGET (row));
  for (gsize i = G_N_ELEMENTS (toggles); i-- > 0; button = gtk_widget_get_prev_sibling (button)) {
    const Toggle *toggle = &toggles[i];
    gboolean on = is_on (toggle, gizmo);
    gboolean is_in_force = toggle->is_in_force (get_tree (page), gizmo);

    show_button (button, toggle->icons[is_in_force], _ (toggle->labels[is_in_force]));
    gtk_widget_set_sensitive (button, on || !is_in_force);
    set_style (button, "on", is_in_force);
  }
}

static void
on_selection_changed (GbOutlinePage *self)
{
  GbListPage *page = GB_LIST_PAGE (self);
  const GbGizmo *gizmo =
    get_gizmo (page, gb_id_set_get_single (gb_document_get_selection (get_document (page))));

  while (gizmo != NULL && (gizmo = gb_outline_get_parent (get_tree (page), gizmo)) != NULL)
    set_open (self, gizmo->record.id, TRUE);
}

/* Left on anything but an open group goes to the group around it. */
static gboolean
on_key_pressed (GbOutlinePage *self, guint keyval)
{
  GbListPage *page = GB_LIST_PAGE (self);
  gboolean opens = keyval == GDK_KEY_Right;
  const GbGizmo *gizmo = get_gizmo (page, gb_list_page_get_current (page)), *parent;

  if ((!opens && keyval != GDK_KEY_Left) || gizmo == NULL || gb_list_page_is_searching (page))
    return GDK_EVENT_PROPAGATE;
  parent = gb_outline_get_parent (get_tree (page), gizmo);
  if (opens || gb_id_set_has (self->open, gizmo->record.id))
    set_open (self, gizmo->record.id, opens && gb_gizmo_is (gizmo, GB_TRAIT_GROUP));
  else if (parent != NULL)
    gb_document_select_only (get_document (page), parent->record.id);
  return GDK_EVENT_STOP;
}

static gboolean
rename_current (GtkWidget *widget, const char *name, GError **error)
{
  GbListPage *page = GB_LIST_PAGE (widget);
  g_autoptr (GbIdSet) ids = gb_id_set_new_single (gb_list_page_get_current (page));

  return gb_document_set_values (get_document (page), ids, "name", name, error);
}

static void
on_rename (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GbListPage *page = GB_LIST_PAGE (widget);
  GbId id = gb_list_page_get_current (page);
  GbListRow *row = gb_list_page_find_row (page, id);

  if (row != NULL)
    gb_rename_popover_open (widget, GTK_WIDGET (row), get_gizmo (page, id)->name, rename_current);
}

static void
gb_outline_page_activate (GbListPage *page, guint key)
{
  on_rename (GTK_WIDGET (page), NULL, NULL);
}

static void
gb_outline_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (gb_outline_page_parent_class)->constructed (object);

  g_signal_connect_object (get_document (GB_LIST_PAGE (object)), "selection-changed",
                           G_CALLBACK (on_selection_changed), object, G_CONNECT_SWAPPED);
  on_selection_changed (GB_OUTLINE_PAGE (object));
}

static void
gb_outline_page_finalize (GObject *object)
{
  gb_id_set_free (GB_OUTLINE_PAGE (object)->open);

  G_OBJECT_CLASS (gb_outline_page_parent_class)->finalize (object);
}

static void
gb_outline_page_class_init (GbOutlinePageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GbListPageClass *list_class = GB_LIST_PAGE_CLASS (class);

  G_OBJECT_CLASS (class)->constructed = gb_outline_page_constructed;
  G_OBJECT_CLASS (class)->finalize = gb_outline_page_finalize;
  list_class->list = gb_outline_page_list;
  list_class->describe = gb_outline_page_describe;
  list_class->compare = gb_outline_page_compare;
  list_class->choose = gb_record_page_go_to;
  list_class->activate = gb_outline_page_activate;
  list_class->equip_row = gb_outline_page_equip_row;
  list_class->show_row = gb_outline_page_show_row;
  list_class->offers_commands = TRUE;
  GB_RECORD_PAGE_CLASS (class)->lists = gb_outline_page_lists;
  GB_RECORD_PAGE_CLASS (class)->reorders = gb_outline_page_reorders;

  gtk_widget_class_install_action (widget_class, "outline.rename", NULL, on_rename);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F2, 0, "outline.rename", NULL);
}

static void
gb_outline_page_init (GbOutlinePage *self)
{
  GbListPage *page = GB_LIST_PAGE (self);
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  /* The list itself would swallow Left and Right. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (gb_list_page_get_view (page), keys);

  self->open = gb_id_set_new ();
  g_menu_append (menu, _ ("Rename…"), "outline.rename");
  gb_list_page_set_menu (page, G_MENU_MODEL (menu));
  gb_list_page_set_search_hint (page, _ ("Search gizmos"));
  gb_list_page_set_empty_state (page, "view-list-symbolic", _ ("No Gizmos"),
                                _ ("What you place from Parts is listed here, in its groups"));
}
