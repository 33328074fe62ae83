#include "side-pane.h"

#include "command.h"

#define MAX_BADGE_COUNT 99

typedef struct {
  const GbSidePage *page;
  GtkToggleButton *button;
  GtkLabel *badge;
  AdwBin *holder; /* empty until the page is first shown */
} Tab;

struct _GbSidePane {
  GtkBox parent;

  GtkBox *icons;
  GtkStack *stack;

  GbWorkbench *bench;
  GArray *tabs;
  Tab *chosen[2]; /* in Build and in Play */
};

G_DEFINE_FINAL_TYPE (GbSidePane, gb_side_pane, GTK_TYPE_BOX)

static Tab **
get_chosen (GbSidePane *self)
{
  return &self->chosen[self->bench->play_view != NULL];
}

static Tab *
find_tab (GbSidePane *self, const GbSidePage *page)
{
  Tab *tab = (Tab *) self->tabs->data;

  while (tab->page != page)
    tab++;
  return tab;
}

static GtkWidget *
get_content (GbSidePane *self, Tab *tab)
{
  if (adw_bin_get_child (tab->holder) == NULL)
    adw_bin_set_child (tab->holder, tab->page->create (self->bench));
  return adw_bin_get_child (tab->holder);
}

static void
show_chosen (GbSidePane *self)
{
  Tab *chosen = *get_chosen (self);

  if (chosen == NULL)
    return;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    get_content (self, chosen);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (chosen->holder));
  gtk_toggle_button_set_active (chosen->button, TRUE);
}

GtkWidget *
gb_side_pane_show_page (GbSidePane *self, const GbSidePage *page)
{
  Tab *tab = find_tab (self, page);

  *get_chosen (self) = tab;
  show_chosen (self);
  return get_content (self, tab);
}

static void
on_toggled (GbSidePane *self, GtkToggleButton *button)
{
  for (Tab *tab = (Tab *) self->tabs->data; tab->page != NULL; tab++)
    if (tab->button == button && gtk_toggle_button_get_active (button) && tab != *get_chosen (self))
      gb_side_pane_show_page (self, tab->page);
}

void
gb_side_pane_follow_mode (GbSidePane *self, GbWorkbench *bench)
{
  self->bench = bench;
  for (Tab *tab = (Tab *) self->tabs->data; tab->page != NULL; tab++) {
    gboolean applies = gb_workbench_is_in (bench, tab->page->modes);

    gtk_widget_set_visible (GTK_WIDGET (tab->button), applies);
    if (applies && *get_chosen (self) == NULL)
      *get_chosen (self) = tab;
  }
  gtk_widget_set_visible (GTK_WIDGET (self->stack), *get_chosen (self) != NULL);
  show_chosen (self);
}

void
gb_side_pane_drop_pages (GbSidePane *self, GbBenchChange change)
{
  for (Tab *tab = (Tab *) self->tabs->data; tab->page != NULL; tab++) {
    if (change == GB_OPENED_BOARD || tab->page->modes != GB_IN_BUILD)
      adw_bin_set_child (tab->holder, NULL);
    if (change == GB_OPENED_BOARD)
      gb_side_pane_set_badge (self, tab->page, 0, FALSE);
  }
}

void
gb_side_pane_set_badge (GbSidePane *self, const GbSidePage *page, guint count, gboolean is_urgent)
{
  Tab *tab = find_tab (self, page);
  const char *styles[] = { "badge", is_urgent ? "urgent" : NULL, NULL };
  g_autofree char *text =
    g_strdup_printf (count > MAX_BADGE_COUNT ? "%u+" : "%u", MIN (count, MAX_BADGE_COUNT));

  gtk_label_set_text (tab->badge, text);
  gtk_widget_set_css_classes (GTK_WIDGET (tab->badge), styles);
  gtk_widget_set_visible (GTK_WIDGET (tab->badge), count > 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (tab->button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  count > 0 ? text : "", -1);
}

static void
add_tab (GbSidePane *self, const GbSidePage *page)
{
  GtkWidget *face =
    g_object_new (GTK_TYPE_OVERLAY, "child", gtk_image_new_from_icon_name (page->icon), NULL);
  g_autofree char *name = g_strconcat (page->name, "-page", NULL);
  Tab tab = {
    page,
    g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", face, "has-frame", FALSE, "group",
                  gtk_widget_get_first_child (GTK_WIDGET (self->icons)), NULL),
    g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, "visible",
                  FALSE, NULL),
    ADW_BIN (adw_bin_new ()),
  };

  gtk_overlay_add_overlay (GTK_OVERLAY (face), GTK_WIDGET (tab.badge));
  gb_command_describe_widget (name, GTK_WIDGET (tab.button));
  g_signal_connect_swapped (tab.button, "toggled", G_CALLBACK (on_toggled), self);
  gtk_box_append (self->icons, GTK_WIDGET (tab.button));
  gtk_stack_add_child (self->stack, GTK_WIDGET (tab.holder));
  g_array_append_val (self->tabs, tab);
}

static void
gb_side_pane_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gb_side_pane_parent_class)->map (widget);

  show_chosen (GB_SIDE_PANE (widget));
}

static void
gb_side_pane_finalize (GObject *object)
{
  g_array_unref (GB_SIDE_PANE (object)->tabs);

  G_OBJECT_CLASS (gb_side_pane_parent_class)->finalize (object);
}

static void
gb_side_pane_class_init (GbSidePaneClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gb_side_pane_finalize;
  GTK_WIDGET_CLASS (class)->map = gb_side_pane_map;
}

static void
gb_side_pane_init (GbSidePane *self)
{
  self->tabs = g_array_new (TRUE, TRUE, sizeof (Tab));
  self->icons = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 2, NULL);
  self->stack = g_object_new (GTK_TYPE_STACK, "vexpand", TRUE, "hhomogeneous", FALSE,
                              "vhomogeneous", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->icons), "page-icons");
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->icons));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->stack));
  for (const GbSidePage *const *page = gb_areas_get_pages (); *page != NULL; page++)
    add_tab (self, *page);
}
