#include "widgets/dialogs/progress.h"

#include <glib/gi18n.h>

struct GbProgress {
  AdwToastOverlay *toasts; /* NULL once the toast has been added */
  AdwToast *toast;
  gboolean is_showing;
  GtkProgressBar *bar;
  GCancellable *cancellable;
};

static void
on_dismissed (GbProgress *progress)
{
  progress->is_showing = FALSE;
}

GbProgress *
gb_progress_new (AdwToastOverlay *toasts, const char *path)
{
  GbProgress *progress = g_new0 (GbProgress, 1);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *title = g_strdup_printf (_ ("Opening “%s”"), name);

  progress->toasts = toasts;
  progress->cancellable = g_cancellable_new ();
  progress->bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "name", "progress", "text", title,
                                "show-text", TRUE, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "valign",
                                GTK_ALIGN_CENTER, "width-request", 220, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (progress->bar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title, -1);
  progress->toast =
    g_object_new (ADW_TYPE_TOAST, "custom-title", progress->bar, "button-label", _ ("_Cancel"),
                  "timeout", 0, "priority", ADW_TOAST_PRIORITY_HIGH, NULL);
  g_signal_connect_object (progress->toast, "button-clicked", G_CALLBACK (g_cancellable_cancel),
                           progress->cancellable, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (progress->toast, "dismissed", G_CALLBACK (on_dismissed), progress);
  return progress;
}

void
gb_progress_free (GbProgress *progress)
{
  g_signal_handlers_disconnect_by_data (progress->toast, progress);
  if (progress->is_showing)
    adw_toast_dismiss (progress->toast);
  g_object_unref (progress->toast);
  g_cancellable_cancel (progress->cancellable);
  g_object_unref (progress->cancellable);
  g_free (progress);
}

GCancellable *
gb_progress_get_cancellable (GbProgress *progress)
{
  return progress->cancellable;
}

void
gb_progress_report (GbProgress *progress, double share)
{
  gtk_progress_bar_set_fraction (progress->bar, share);
  if (progress->toasts == NULL)
    return;
  progress->is_showing = TRUE;
  adw_toast_overlay_add_toast (g_steal_pointer (&progress->toasts), g_object_ref (progress->toast));
}
