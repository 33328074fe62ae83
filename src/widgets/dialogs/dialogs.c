#include "widgets/dialogs/dialogs.h"

#include <glib/gi18n.h>

#define MIN_HEADING_PIXELS 100

typedef struct {
  GbPathChosenFunc chosen;
} Request;

static void
on_chooser_response (GtkNativeDialog *dialog, int response, Request *request)
{
  g_autoptr (GFile) file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog));
  GtkWindow *parent = gtk_native_dialog_get_transient_for (dialog);

  if (response == GTK_RESPONSE_ACCEPT && file != NULL && parent != NULL) {
    g_autofree char *path = gb_dialog_dup_path (file);

    request->chosen (parent, path);
  }
  g_free (request);
  g_object_unref (dialog);
}

char *
gb_dialog_dup_path (GFile *file)
{
  char *path = g_file_get_path (file);

  return path != NULL ? path : g_file_get_uri (file);
}

static void
add_filter (GtkFileChooser *chooser, const char *label, const char *extension)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, label);
  if (extension != NULL)
    gtk_file_filter_add_suffix (filter, extension);
  else
    gtk_file_filter_add_pattern (filter, "*");
  gtk_file_chooser_add_filter (chooser, filter);
}

static GtkFileChooser *
new_chooser (GtkWindow *parent, const char *title, GtkFileChooserAction action,
             const GbFileType *type)
{
  GtkFileChooser *chooser =
    GTK_FILE_CHOOSER (gtk_file_chooser_native_new (title, parent, action, NULL, NULL));

  if (type != NULL) {
    add_filter (chooser, _ (type->label), type->extension);
    add_filter (chooser, _ ("All Files"), NULL);
  }
  return chooser;
}

static void
show_chooser (GtkFileChooser *chooser, GbPathChosenFunc chosen)
{
  Request *request = g_new (Request, 1);

  request->chosen = chosen;
  g_signal_connect (chooser, "response", G_CALLBACK (on_chooser_response), request);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
gb_dialog_choose_source (GtkWindow *parent, const char *title, const GbFileType *type,
                         GbPathChosenFunc chosen)
{
  show_chooser (new_chooser (parent, title, GTK_FILE_CHOOSER_ACTION_OPEN, type), chosen);
}

void
gb_dialog_choose_file (GtkWindow *parent, const char *title, GbPathChosenFunc chosen)
{
  gb_dialog_choose_source (parent, title, NULL, chosen);
}

/* There is no filter, because classic boards come with any extension or none. */
void
gb_dialog_choose_to_open (GtkWindow *parent, GbPathChosenFunc chosen)
{
  gb_dialog_choose_file (parent, _ ("Open Board"), chosen);
}

static char *
suggest_name (const char *board_path, const char *extension)
{
  g_autofree char *former =
    board_path != NULL ? g_filename_display_basename (board_path) : g_strdup (_ ("Untitled"));
  const char *dot = strrchr (former, '.');
  g_autofree char *stem =
    g_strndup (former, dot != NULL ? (gsize) (dot - former) : strlen (former));

  if (dot != NULL && g_ascii_strcasecmp (dot + 1, extension) == 0)
    /* Translators: a file's name and its extension. */
    return g_strdup_printf (_ ("%s (copy).%s"), stem, extension);
  return g_strconcat (stem, ".", extension, NULL);
}

void
gb_dialog_choose_destination (GtkWindow *parent, const char *title, const GbFileType *type,
                              const char *board_path, GbPathChosenFunc chosen)
{
  GtkFileChooser *chooser = new_chooser (parent, title, GTK_FILE_CHOOSER_ACTION_SAVE, type);
  g_autofree char *name = suggest_name (board_path, type->extension);

  if (board_path != NULL) {
    g_autoptr (GFile) board = g_file_new_for_path (board_path);
    g_autoptr (GFile) folder = g_file_get_parent (board);

    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  }
  gtk_file_chooser_set_current_name (chooser, name);
  show_chooser (chooser, chosen);
}

/* The answer may close the parent, and libadwaita 1.2 would go on using it. */
static void
leave_parent (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

/* libadwaita 1.7 measures a heading that cannot wrap at widths too small for it, and GTK 4.18
 * warns of that. Later versions would warn of the remedy. */
static void
let_heading_wrap (AdwMessageDialog *dialog)
{
  GObject *heading =
    gtk_widget_get_template_child (GTK_WIDGET (dialog), ADW_TYPE_MESSAGE_DIALOG, "heading_label");

  if (gtk_get_minor_version () != 18 || !GTK_IS_LABEL (heading))
    return;
  g_object_set (heading, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  gtk_widget_set_size_request (gtk_widget_get_parent (GTK_WIDGET (heading)), MIN_HEADING_PIXELS,
                               -1);
}

AdwMessageDialog *
gb_dialog_new_question (GtkWindow *parent, const char *heading, const char *body,
                        const char *close_label)
{
  g_autofree char *text = g_utf8_make_valid (body, -1);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, text));

  let_heading_wrap (dialog);
  gb_dialog_add_answer (dialog, "close", close_label, ADW_RESPONSE_DEFAULT);
  adw_message_dialog_set_default_response (dialog, "close");
  g_signal_connect (dialog, "response", G_CALLBACK (leave_parent), NULL);
  return dialog;
}

void
gb_dialog_add_answer (AdwMessageDialog *dialog, const char *response, const char *label,
                      AdwResponseAppearance appearance)
{
  adw_message_dialog_add_response (dialog, response, label);
  adw_message_dialog_set_response_appearance (dialog, response, appearance);
  if (appearance == ADW_RESPONSE_SUGGESTED)
    adw_message_dialog_set_default_response (dialog, response);
}

void
gb_dialog_furnish (AdwWindow *window, GtkWindow *parent, const char *title, GtkWidget *content)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (box, adw_header_bar_new ());
  gtk_box_append (box, content);
  g_object_set (window, "transient-for", parent, "destroy-with-parent", TRUE, "title", title,
                "content", box, NULL);
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Escape|<Control>w"),
                      gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}

void
gb_dialog_show_error (GtkWindow *parent, const char *heading, const GError *error)
{
  gtk_window_present (
    GTK_WINDOW (gb_dialog_new_question (parent, heading, error->message, _ ("_Close"))));
}
