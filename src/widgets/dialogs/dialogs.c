#include "widgets/dialogs/dialogs.h"

#include <glib/gi18n.h>

#define MAX_WARNINGS_LISTED 200

typedef struct {
  GbPathChosenFunc chosen;
} Request;

static void
on_chooser_response (GtkNativeDialog *dialog, int response, Request *request)
{
  g_autoptr (GFile) file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog));

  if (response == GTK_RESPONSE_ACCEPT && file != NULL && g_file_peek_path (file) != NULL)
    request->chosen (gtk_native_dialog_get_transient_for (dialog), g_file_peek_path (file));
  g_free (request);
  g_object_unref (dialog);
}

static void
show_chooser (GtkFileChooserNative *chooser, GbPathChosenFunc chosen)
{
  Request *request = g_new (Request, 1);

  request->chosen = chosen;
  g_signal_connect (chooser, "response", G_CALLBACK (on_chooser_response), request);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
gb_dialog_choose_file (GtkWindow *parent, const char *title, GbPathChosenFunc chosen)
{
  show_chooser (
    gtk_file_chooser_native_new (title, parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL), chosen);
}

/* There is no filter, because classic boards come with any extension or none. */
void
gb_dialog_choose_to_open (GtkWindow *parent, GbPathChosenFunc chosen)
{
  gb_dialog_choose_file (parent, _ ("Open Board"), chosen);
}

void
gb_dialog_choose_to_save (GtkWindow *parent, const char *former_path, GbPathChosenFunc chosen)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
    _ ("Save Board"), parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
  g_autofree char *stem =
    former_path != NULL ? g_filename_display_basename (former_path) : g_strdup (_ ("Untitled"));
  char *extension = strrchr (stem, '.');
  g_autofree char *name = NULL;

  if (extension != NULL)
    *extension = '\0';
  name = g_strconcat (stem, ".gb", NULL);
  if (former_path != NULL) {
    g_autoptr (GFile) former = g_file_new_for_path (former_path);
    g_autoptr (GFile) folder = g_file_get_parent (former);

    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), folder, NULL);
  }
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  show_chooser (chooser, chosen);
}

static void
present_notice (GtkWidget *dialog)
{
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

void
gb_dialog_show_error (GtkWindow *parent, const char *heading, const GError *error)
{
  g_autofree char *message = g_utf8_make_valid (error->message, -1);

  present_notice (adw_message_dialog_new (parent, heading, message));
}

static void
on_details_clicked (AdwToast *toast, GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/gizmoball/warnings-dialog.ui");
  GObject *dialog = gtk_builder_get_object (builder, "dialog");

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "list")),
                      g_object_get_data (G_OBJECT (toast), "details"));
  gtk_window_set_transient_for (GTK_WINDOW (dialog), parent);
  present_notice (GTK_WIDGET (dialog));
}

static char *
list_warnings (const GArray *warnings)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < MIN (warnings->len, MAX_WARNINGS_LISTED); i++) {
    const GbWarning *warning = &g_array_index (warnings, GbWarning, i);

    if (warning->line > 0)
      g_string_append_printf (text, _ ("Line %u: %s"), warning->line, warning->message);
    else
      g_string_append (text, warning->message);
    g_string_append_c (text, '\n');
  }
  if (warnings->len > MAX_WARNINGS_LISTED)
    g_string_append (text, "…");
  return g_strchomp (g_utf8_make_valid (text->str, -1));
}

static AdwToast *
new_warnings_toast (const GArray *warnings, GtkWindow *parent)
{
  AdwToast *toast = adw_toast_new_format (
    ngettext ("Opened with %u warning", "Opened with %u warnings", warnings->len), warnings->len);

  adw_toast_set_button_label (toast, _ ("_Details"));
  adw_toast_set_timeout (toast, 10);
  g_object_set_data_full (G_OBJECT (toast), "details", list_warnings (warnings), g_free);
  g_signal_connect (toast, "button-clicked", G_CALLBACK (on_details_clicked), parent);
  return toast;
}

GbLoaded *
gb_dialog_load (AdwToastOverlay *toasts, const char *path)
{
  GtkWindow *parent = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (toasts)));
  g_autoptr (GError) error = NULL;
  GbLoaded *loaded = gb_load_file (path, &error);

  if (loaded == NULL)
    gb_dialog_show_error (parent, _ ("Could Not Open the Board"), error);
  else if (loaded->warnings->len > 0)
    adw_toast_overlay_add_toast (toasts, new_warnings_toast (loaded->warnings, parent));
  return loaded;
}
