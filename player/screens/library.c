#include "screens/library.h"

#include "desktop/settings.h"
#include "library/shelf.h"
#include "screens/board.h"
#include "screens/card.h"
#include "widgets/flow-box.h"

struct _GbLibraryScreen {
  GbScreen parent;

  GtkSearchEntry *search;
  GtkFlowBox *shipped, *own;
  GtkWidget *own_heading, *no_matches;

  GHashTable *cards; /* by path; the flow boxes own them */
};

G_DEFINE_FINAL_TYPE (GbLibraryScreen, gb_library_screen, GB_TYPE_SCREEN)

/* Returns the first card that is left. */
static GtkWidget *
filter_box (GbLibraryScreen *self, GtkFlowBox *box)
{
  const char *words = gtk_editable_get_text (GTK_EDITABLE (self->search));
  GtkWidget *first = NULL;
  GtkFlowBoxChild *slot;

  for (int i = 0; (slot = gtk_flow_box_get_child_at_index (box, i)) != NULL; i++) {
    GtkWidget *card = gtk_flow_box_child_get_child (slot);
    gboolean matches = gb_listing_matches (gb_card_get_listing (GB_CARD (card)), words);

    /* GTK never frees a widget that is hidden with the focus in it, if its parent is hidden next.
     */
    if (!matches && gtk_widget_is_focus (card))
      gtk_widget_grab_focus (GTK_WIDGET (self->search));
    gtk_widget_set_visible (GTK_WIDGET (slot), matches);
    if (matches && first == NULL)
      first = card;
  }
  gtk_widget_set_visible (GTK_WIDGET (box), first != NULL);
  return first;
}

static GtkWidget *
filter (GbLibraryScreen *self)
{
  GtkWidget *shipped = filter_box (self, self->shipped), *own = filter_box (self, self->own);

  gtk_widget_set_visible (self->own_heading, own != NULL);
  gtk_widget_set_visible (self->no_matches, shipped == NULL && own == NULL);
  return shipped != NULL ? shipped : own;
}

static void
on_card_clicked (GbLibraryScreen *self, GbCard *card)
{
  if (gb_screen_is_on_top (GB_SCREEN (self)))
    gb_screen_push (GB_SCREEN (self), gb_board_screen_new (gb_card_get_listing (card), 0));
}

static void
on_search_activated (GbLibraryScreen *self)
{
  GtkWidget *first = filter (self);

  if (first != NULL)
    on_card_clicked (self, GB_CARD (first));
}

static GbCard *
add_card (GbLibraryScreen *self, const char *path, GtkFlowBox *box, int position)
{
  GbCard *card = gb_card_new (path);

  gtk_flow_box_insert (
    box, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", card, "focusable", FALSE, NULL), position);
  g_hash_table_insert (self->cards, g_strdup (path), card);
  g_signal_connect_swapped (card, "clicked", G_CALLBACK (on_card_clicked), self);
  g_signal_connect_object (gb_card_get_listing (card), "changed", G_CALLBACK (filter), self,
                           G_CONNECT_SWAPPED);
  return card;
}

static gboolean
remove_unless_listed (gpointer path, gpointer card, gpointer paths)
{
  GtkWidget *slot = gtk_widget_get_parent (card);

  if (g_strv_contains (paths, path))
    return FALSE;
  gtk_flow_box_remove (GTK_FLOW_BOX (gtk_widget_get_parent (slot)), slot);
  return TRUE;
}

void
gb_library_screen_refresh (GbLibraryScreen *self)
{
  g_auto (GStrv) paths = gb_shelf_list ();
  int n_own = 0;

  g_hash_table_foreach_remove (self->cards, remove_unless_listed, paths);
  for (char **path = paths; *path != NULL; path++) {
    GbCard *card = g_hash_table_lookup (self->cards, *path);
    gboolean is_shipped = gb_shelf_is_shipped (*path);

    if (card == NULL)
      card =
        add_card (self, *path, is_shipped ? self->shipped : self->own, is_shipped ? -1 : n_own);
    n_own += !is_shipped;
    gb_card_refresh (card);
  }
  filter (self);
}

static void
refresh_if_shown (GbLibraryScreen *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gb_library_screen_refresh (self);
}

/* The editor may have changed a board meanwhile. */
static void
gb_library_screen_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gb_library_screen_parent_class)->root (widget);
  g_signal_connect_object (gtk_widget_get_root (widget), "notify::is-active",
                           G_CALLBACK (refresh_if_shown), widget, G_CONNECT_SWAPPED);
}

static gboolean
gb_library_screen_grab_focus (GtkWidget *widget)
{
  GbLibraryScreen *self = GB_LIBRARY_SCREEN (widget);
  GtkWidget *first = filter (self);

  return gtk_widget_grab_focus (first != NULL ? first : GTK_WIDGET (self->search));
}

static void
gb_library_screen_back (GbScreen *screen)
{
  gtk_editable_set_text (GTK_EDITABLE (GB_LIBRARY_SCREEN (screen)->search), "");
  gtk_widget_grab_focus (GTK_WIDGET (screen));
}

static gboolean
gb_library_screen_press (GbScreen *screen, GbButton button)
{
  return button == GB_PAD_START
         && gtk_widget_activate_action (GTK_WIDGET (screen), "win.options", NULL);
}

static void
on_find (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (GB_LIBRARY_SCREEN (widget)->search));
}

static void
gb_library_screen_finalize (GObject *object)
{
  g_hash_table_unref (GB_LIBRARY_SCREEN (object)->cards);
  G_OBJECT_CLASS (gb_library_screen_parent_class)->finalize (object);
}

static void
gb_library_screen_class_init (GbLibraryScreenClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = gb_library_screen_finalize;
  widget_class->root = gb_library_screen_root;
  widget_class->grab_focus = gb_library_screen_grab_focus;
  GB_SCREEN_CLASS (class)->back = gb_library_screen_back;
  GB_SCREEN_CLASS (class)->press = gb_library_screen_press;

  gtk_widget_class_install_action (widget_class, "library.find", NULL, on_find);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "library.find",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/library-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, GbLibraryScreen, search);
  gtk_widget_class_bind_template_child (widget_class, GbLibraryScreen, shipped);
  gtk_widget_class_bind_template_child (widget_class, GbLibraryScreen, own);
  gtk_widget_class_bind_template_child (widget_class, GbLibraryScreen, own_heading);
  gtk_widget_class_bind_template_child (widget_class, GbLibraryScreen, no_matches);
  gtk_widget_class_bind_template_callback (widget_class, filter);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
}

static void
gb_library_screen_init (GbLibraryScreen *self)
{
  self->cards = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  gb_flow_box_guard (self->shipped);
  gb_flow_box_guard (self->own);
  gtk_search_entry_set_key_capture_widget (self->search, GTK_WIDGET (self));

  g_signal_connect (self, "map", G_CALLBACK (gb_library_screen_refresh), NULL);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (refresh_if_shown), NULL);
  g_signal_connect_object (gb_app_settings_get (), "changed::own-boards",
                           G_CALLBACK (refresh_if_shown), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gb_app_settings_get (), "changed::theme", G_CALLBACK (refresh_if_shown),
                           self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

GbScreen *
gb_library_screen_new (void)
{
  return g_object_new (GB_TYPE_LIBRARY_SCREEN, NULL);
}
