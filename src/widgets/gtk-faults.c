#include "widgets/gtk-faults.h"

#include <gtk/gtk.h>

static GSList *kept_icons;
static void (*construct_icon) (GObject *icon);

/* GTK 4.8 goes on making up pointer motions for the surface of a closed popover while the pointer
 * is where that was, so the next click there is lost. It needs a new one, since a tooltip may still
 * be due for it. */
static gboolean
renew_surface (gpointer popover)
{
  if (gtk_widget_get_realized (popover) && !gtk_widget_get_visible (popover)) {
    gtk_widget_unrealize (popover);
    gtk_widget_realize (popover);
  }
  return G_SOURCE_REMOVE;
}

/* A popover that is open when its parent leaves the window would keep its grab, and with it all of
 * the window's input. Were it hidden with the focus in it, GTK would never free that parent. */
static void
close_stranded (GtkWidget *popover)
{
  GtkRoot *root = gtk_widget_get_root (popover);
  GtkWidget *focus = gtk_root_get_focus (root);

  if (focus != NULL && GTK_WIDGET (gtk_widget_get_native (focus)) == popover)
    gtk_root_set_focus (root, NULL);
  gtk_widget_set_visible (popover, FALSE);
}

static void
on_popover_unmapped (GtkWidget *popover)
{
  g_signal_handlers_disconnect_by_func (popover, on_popover_unmapped, NULL);
  if (gtk_widget_get_visible (popover) && gtk_popover_get_autohide (GTK_POPOVER (popover)))
    close_stranded (popover);
  g_idle_add_full (G_PRIORITY_HIGH, renew_surface, g_object_ref (popover), g_object_unref);
}

static void
follow_focus_again (GtkViewport *viewport, GtkWidget *popover)
{
  g_signal_handlers_disconnect_by_func (popover, follow_focus_again, viewport);
  gtk_viewport_set_scroll_to_focus (viewport, TRUE);
}

/* A viewport would scroll to the focus even in a popover, which then moves along with it. */
static void
hold_viewport_still (GtkWidget *popover)
{
  GtkViewport *viewport = GTK_VIEWPORT (gtk_widget_get_ancestor (popover, GTK_TYPE_VIEWPORT));

  if (viewport == NULL || !gtk_viewport_get_scroll_to_focus (viewport))
    return;
  gtk_viewport_set_scroll_to_focus (viewport, FALSE);
  g_signal_connect_object (popover, "unmap", G_CALLBACK (follow_focus_again), viewport,
                           G_CONNECT_SWAPPED);
}

static gboolean
on_widget_mapped (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (GTK_IS_POPOVER (widget)) {
    hold_viewport_still (widget);
    g_signal_connect (widget, "unmap", G_CALLBACK (on_popover_unmapped), NULL);
  }
  return TRUE;
}

/* A thread that loads one icon may free another, which stays in the theme's cache until the last
 * moment. If the main thread asks for it just then, it crashes. Icons are few, so all are kept. */
static void
construct_and_keep_icon (GObject *icon)
{
  construct_icon (icon);
  kept_icons = g_slist_prepend (kept_icons, g_object_ref (icon));
}

void
gb_gtk_faults_mend (void)
{
  G_GNUC_UNUSED g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);
  g_autoptr (GTypeClass) icon_class = g_type_class_ref (GTK_TYPE_ICON_PAINTABLE);

  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_widget_mapped, NULL,
                              NULL);
  construct_icon = G_OBJECT_CLASS (icon_class)->constructed;
  G_OBJECT_CLASS (icon_class)->constructed = construct_and_keep_icon;
}
