#include "command-search.h"

#include "command.h"
#include "search-hits.h"
#include "widgets/naming.h"

#define GB_TYPE_COMMAND_SEARCH (gb_command_search_get_type ())
G_DECLARE_FINAL_TYPE (GbCommandSearch, gb_command_search, GB, COMMAND_SEARCH, GtkPopover)

struct _GbCommandSearch {
  GtkPopover parent;

  GtkEditable *entry;
  GtkScrolledWindow *scroller;
  GtkListBox *list;

  GbWorkbench *bench;
  GArray *hits; /* one for each row */
};

G_DEFINE_FINAL_TYPE (GbCommandSearch, gb_command_search, GTK_TYPE_POPOVER)

static GtkWidget *
new_row (const GbSearchHit *hit, GbWorkbench *bench)
{
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  GtkWidget *topic =
    g_object_new (GTK_TYPE_LABEL, "label", hit->topic, "hexpand", TRUE, "xalign", 0.0, NULL);
  g_autofree char *accelerator =
    hit->command != NULL ? gb_command_dup_accelerator (hit->command) : NULL;
  GtkWidget *row;

  gtk_box_append (line, g_object_new (GTK_TYPE_LABEL, "label", hit->label, "ellipsize",
                                      PANGO_ELLIPSIZE_END, NULL));
  if (hit->command != NULL && gb_command_is_on (hit->command, bench))
    gtk_box_append (line, gtk_image_new_from_icon_name ("object-select-symbolic"));
  gtk_widget_add_css_class (topic, "note");
  gtk_box_append (line, topic);
  if (accelerator != NULL)
    gtk_box_append (line, gb_key_caps_new (accelerator));
  row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, "focusable", FALSE, "sensitive",
                      hit->is_available, NULL);
  gb_control_set_name (row, hit->label, hit->topic);
  return row;
}

static void
select_row (GbCommandSearch *self, int index)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, index);
  graphene_rect_t bounds;

  if (row == NULL || !gtk_widget_get_sensitive (GTK_WIDGET (row)))
    return;
  gtk_list_box_select_row (self->list, row);
  if (gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->list), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                               bounds.origin.y, bounds.origin.y + bounds.size.height);
}

static void
refill (GbCommandSearch *self)
{
  const char *query = gtk_editable_get_text (self->entry);
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  g_clear_pointer (&self->hits, g_array_unref);
  self->hits = gb_search_hits_find (self->bench, query);
  for (guint i = 0; i < self->hits->len; i++)
    gtk_list_box_append (self->list,
                         new_row (&g_array_index (self->hits, GbSearchHit, i), self->bench));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  select_row (self, 0);
}

/* In the newest GTK, popping down would then move the focus to the menu button. */
static void
dismiss (GbCommandSearch *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
on_row_activated (GbCommandSearch *self, GtkListBoxRow *row)
{
  g_autoptr (GArray) hits = g_array_ref (self->hits); /* the command may search again */
  int index = gtk_list_box_row_get_index (row);
  GbWorkbench *bench = self->bench;

  dismiss (self);
  gb_search_hit_run (&g_array_index (hits, GbSearchHit, index), bench);
}

static void
on_entered (GbCommandSearch *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  if (row != NULL)
    on_row_activated (self, row);
}

static void
on_step (GtkWidget *widget, const char *action, GVariant *rows)
{
  GbCommandSearch *self = GB_COMMAND_SEARCH (widget);
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  if (row != NULL)
    select_row (self, gtk_list_box_row_get_index (row) + g_variant_get_int32 (rows));
}

static void
gb_command_search_closed (GtkPopover *popover)
{
  GbWorkbench *bench = GB_COMMAND_SEARCH (popover)->bench;

  if (bench->document != NULL)
    gb_workbench_focus_board (bench);
}

static void
gb_command_search_finalize (GObject *object)
{
  g_clear_pointer (&GB_COMMAND_SEARCH (object)->hits, g_array_unref);

  G_OBJECT_CLASS (gb_command_search_parent_class)->finalize (object);
}

static void
gb_command_search_show_widget (GtkWidget *widget)
{
  GbCommandSearch *self = GB_COMMAND_SEARCH (widget);

  gtk_editable_set_text (self->entry, "");
  refill (self);

  GTK_WIDGET_CLASS (gb_command_search_parent_class)->show (widget);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
gb_command_search_class_init (GbCommandSearchClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = gb_command_search_finalize;
  widget_class->show = gb_command_search_show_widget;
  GTK_POPOVER_CLASS (class)->closed = gb_command_search_closed;

  gtk_widget_class_install_action (widget_class, "search.step", "i", on_step);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Up, 0, "search.step", "i", -1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Down, 0, "search.step", "i", 1);

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/command-search.ui");
  gtk_widget_class_bind_template_child (widget_class, GbCommandSearch, entry);
  gtk_widget_class_bind_template_child (widget_class, GbCommandSearch, scroller);
  gtk_widget_class_bind_template_child (widget_class, GbCommandSearch, list);
  gtk_widget_class_bind_template_callback (widget_class, refill);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
}

static void
gb_command_search_init (GbCommandSearch *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gb_command_search_new (GbWorkbench *bench)
{
  GbCommandSearch *self = g_object_new (GB_TYPE_COMMAND_SEARCH, NULL);

  self->bench = bench;
  return GTK_WIDGET (self);
}
