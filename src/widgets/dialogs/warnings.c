#include "widgets/dialogs/warnings.h"

#include "widgets/dialogs/dialogs.h"
#include "widgets/naming.h"

#include <glib/gi18n.h>

#define TOAST_SECONDS 10
#define TEXT_MARGIN 16

typedef struct {
  AdwToastOverlay *toasts;
  char *path;
  GArray *warnings;
} Offer;

static void
append_warning (GtkTextBuffer *buffer, const GbWarning *warning)
{
  g_autofree char *message = g_utf8_make_valid (warning->message, -1);
  g_autofree char *place = warning->line > 0 ? g_strdup_printf (_ ("Line %u"), warning->line)
                                             : g_strdup (_ ("Whole file"));
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (buffer, &end);
  if (!gtk_text_iter_is_start (&end))
    gtk_text_buffer_insert (buffer, &end, "\n", -1);
  gtk_text_buffer_insert_with_tags_by_name (buffer, &end, place, -1, "place", NULL);
  gtk_text_buffer_insert (buffer, &end, "\t", -1);
  gtk_text_buffer_insert (buffer, &end, message, -1);
}

/* A text view lays out only what is in sight, and lets the list be copied. */
static GtkWidget *
new_list (const GArray *warnings)
{
  const int place_width = 100;
  PangoTabArray *tabs = pango_tab_array_new_with_positions (1, TRUE, PANGO_TAB_LEFT, place_width);
  GtkTextView *view = g_object_new (
    GTK_TYPE_TEXT_VIEW, "name", "warnings", "editable", FALSE, "wrap-mode", GTK_WRAP_WORD_CHAR,
    "indent", -place_width, "tabs", tabs, "pixels-below-lines", 6, "left-margin", TEXT_MARGIN,
    "right-margin", TEXT_MARGIN, "top-margin", TEXT_MARGIN, "cursor-visible", FALSE, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);

  pango_tab_array_free (tabs);
  gb_control_set_name (view, _ ("Warnings"), NULL);
  gtk_text_buffer_create_tag (buffer, "place", "weight", PANGO_WEIGHT_BOLD, NULL);
  for (guint i = 0; i < warnings->len; i++)
    append_warning (buffer, &g_array_index (warnings, GbWarning, i));
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, NULL);
}

void
gb_warnings_show (GtkWindow *parent, const char *path, GArray *warnings)
{
  AdwWindow *window =
    g_object_new (ADW_TYPE_WINDOW, "default-width", 600, "default-height", 320, NULL);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *title = g_strdup_printf (_ ("Warnings About “%s”"), name);

  gb_dialog_furnish (window, parent, title, new_list (warnings));
  gtk_window_present (GTK_WINDOW (window));
}

static void
on_details_clicked (AdwToast *toast, const Offer *offer)
{
  gb_warnings_show (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (offer->toasts))), offer->path,
                    offer->warnings);
}

static void
free_offer (gpointer data, GClosure *closure)
{
  Offer *offer = data;

  g_array_unref (offer->warnings);
  g_free (offer->path);
  g_free (offer);
}

AdwToast *
gb_warnings_offer (AdwToastOverlay *toasts, const char *path, GArray *warnings)
{
  AdwToast *toast;
  Offer *offer;

  if (warnings->len == 0)
    return NULL;
  offer = g_new (Offer, 1);
  *offer = (Offer){ toasts, g_strdup (path), g_array_ref (warnings) };
  toast = adw_toast_new_format (
    ngettext ("Opened with %u warning", "Opened with %u warnings", warnings->len), warnings->len);
  adw_toast_set_button_label (toast, _ ("_Details"));
  adw_toast_set_timeout (toast, TOAST_SECONDS);
  g_signal_connect_data (toast, "button-clicked", G_CALLBACK (on_details_clicked), offer,
                         free_offer, G_CONNECT_DEFAULT);
  adw_toast_overlay_add_toast (toasts, toast);
  return toast;
}
