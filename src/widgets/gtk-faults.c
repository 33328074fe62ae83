#include "widgets/gtk-faults.h"

#include <gtk/gtk.h>

static GSList *kept_icons;
static void (*construct_icon) (GObject *icon);

/* It cannot go without one, since a tooltip may still be due for it. */
static gboolean
renew_surface (gpointer popover)
{
  if (gtk_widget_get_realized (popover) && !gtk_widget_get_visible (popover)) {
    gtk_widget_unrealize (popover);
    gtk_widget_realize (popover);
  }
  return G_SOURCE_REMOVE;
}

/* GTK 4.8 goes on making up pointer motions for the surface of a closed popover while the pointer
 * is where that was. The next click there then goes to the popover, and is lost. */
static gboolean
on_popover_closed (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  g_idle_add_full (G_PRIORITY_HIGH, renew_surface, g_value_dup_object (values), g_object_unref);
  return TRUE;
}

static void
follow_focus_again (GtkViewport *viewport, GtkWidget *popover)
{
  g_signal_handlers_disconnect_by_func (popover, follow_focus_again, viewport);
  gtk_viewport_set_scroll_to_focus (viewport, TRUE);
}

/* GTK 4.8 scrolls a viewport to the focus even in a popover, which then moves along with it. */
static gboolean
on_widget_mapped (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);
  GtkViewport *viewport = GTK_IS_POPOVER (widget)
                            ? GTK_VIEWPORT (gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT))
                            : NULL;

  if (viewport != NULL && gtk_viewport_get_scroll_to_focus (viewport)) {
    gtk_viewport_set_scroll_to_focus (viewport, FALSE);
    g_signal_connect_object (widget, "unmap", G_CALLBACK (follow_focus_again), viewport,
                             G_CONNECT_SWAPPED);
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
  G_GNUC_UNUSED g_autoptr (GTypeClass) popover_class = g_type_class_ref (GTK_TYPE_POPOVER);
  g_autoptr (GTypeClass) icon_class = g_type_class_ref (GTK_TYPE_ICON_PAINTABLE);

  g_signal_add_emission_hook (g_signal_lookup ("closed", GTK_TYPE_POPOVER), 0, on_popover_closed,
                              NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_widget_mapped, NULL,
                              NULL);
  construct_icon = G_OBJECT_CLASS (icon_class)->constructed;
  G_OBJECT_CLASS (icon_class)->constructed = construct_and_keep_icon;
}
