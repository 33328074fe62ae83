#include "widgets/dialogs/progress.h"

#include "widgets/naming.h"

#include <glib/gi18n.h>

/* Work that is over sooner needs no sign. */
#define PULSE_MILLISECONDS 150

struct GbProgress {
  AdwToastOverlay *toasts; /* NULL once the toast has been added */
  AdwToast *toast;
  gboolean is_showing;
  GtkProgressBar *bar;
  GCancellable *cancellable;
  guint pulse_timer;
};

static void
on_dismissed (GbProgress *progress)
{
  progress->is_showing = FALSE;
}

static GbProgress *
new_titled (AdwToastOverlay *toasts, const char *title)
{
  GbProgress *progress = g_new0 (GbProgress, 1);

  progress->toasts = toasts;
  progress->cancellable = g_cancellable_new ();
  progress->bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "name", "progress", "text", title,
                                "show-text", TRUE, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "valign",
                                GTK_ALIGN_CENTER, "width-request", 220, NULL);
  gb_control_set_name (progress->bar, title, NULL);
  progress->toast = g_object_new (ADW_TYPE_TOAST, "custom-title", progress->bar, "timeout", 0,
                                  "priority", ADW_TOAST_PRIORITY_HIGH, NULL);
  g_signal_connect_swapped (progress->toast, "dismissed", G_CALLBACK (on_dismissed), progress);
  return progress;
}

static void
show (GbProgress *progress)
{
  if (progress->toasts == NULL)
    return;
  progress->is_showing = TRUE;
  adw_toast_overlay_add_toast (g_steal_pointer (&progress->toasts), g_object_ref (progress->toast));
}

GbProgress *
gb_progress_new (AdwToastOverlay *toasts, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *title = g_strdup_printf (_ ("Opening “%s”"), name);
  GbProgress *progress = new_titled (toasts, title);

  adw_toast_set_button_label (progress->toast, _ ("_Cancel"));
  g_signal_connect_object (progress->toast, "button-clicked", G_CALLBACK (g_cancellable_cancel),
                           progress->cancellable, G_CONNECT_SWAPPED);
  return progress;
}

static gboolean
pulse (gpointer data)
{
  GbProgress *progress = data;

  gtk_progress_bar_pulse (progress->bar);
  show (progress);
  return G_SOURCE_CONTINUE;
}

GbProgress *
gb_progress_new_pulsing (AdwToastOverlay *toasts, const char *title)
{
  GbProgress *progress = new_titled (toasts, title);

  progress->pulse_timer = g_timeout_add (PULSE_MILLISECONDS, pulse, progress);
  return progress;
}

void
gb_progress_free (GbProgress *progress)
{
  g_clear_handle_id (&progress->pulse_timer, g_source_remove);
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
  show (progress);
}
