#include "help.h"

#include "command.h"
#include "config.h"
#include "menus.h"
#include "widgets/dialogs/dialogs.h"

#include <glib/gi18n.h>

#define N_COLUMNS 2

/* Groups of lines, each of which goes into the column that is shortest so far. */
typedef struct {
  GtkBox *columns[N_COLUMNS];
  int n_lines[N_COLUMNS];
  int column;
  const char *heading;
  GtkBox *group;
} Sheet;

static void
begin_group (Sheet *sheet, const char *heading)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", heading, "xalign", 0.0, NULL);

  for (int i = 0; i < N_COLUMNS; i++)
    if (sheet->n_lines[i] < sheet->n_lines[sheet->column])
      sheet->column = i;
  sheet->n_lines[sheet->column]++;
  sheet->heading = heading;
  sheet->group = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  gtk_widget_add_css_class (label, "section-heading");
  gtk_widget_add_css_class (GTK_WIDGET (sheet->group), "rows");
  gtk_box_append (sheet->columns[sheet->column], label);
  gtk_box_append (sheet->columns[sheet->column], GTK_WIDGET (sheet->group));
}

static void
add_line (Sheet *sheet, const char *heading, const GbGestureHelp *help)
{
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));

  if (g_strcmp0 (heading, sheet->heading) != 0)
    begin_group (sheet, heading);
  sheet->n_lines[sheet->column]++;
  gtk_box_append (line, g_object_new (GTK_TYPE_LABEL, "label", Q_ (help->label), "xalign", 0.0,
                                      "hexpand", TRUE, "wrap", TRUE, NULL));
  if (help->gesture != NULL) {
    GtkWidget *gesture = g_object_new (GTK_TYPE_LABEL, "label", Q_ (help->gesture), "xalign", 1.0,
                                       "justify", GTK_JUSTIFY_RIGHT, "wrap", TRUE,
                                       "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, NULL);

    gtk_widget_add_css_class (gesture, "note");
    gtk_box_append (line, gesture);
  }
  if (help->shortcut != NULL)
    gtk_box_append (line, gb_key_caps_new (help->shortcut));
  gtk_box_append (sheet->group, GTK_WIDGET (line));
}

static void
add_commands (Sheet *sheet, GbMenuSection section)
{
  for (const GbEditorCommand *const *each = gb_areas_get_commands (); *each != NULL; each++) {
    g_autofree char *accelerator = gb_command_dup_accelerator (*each);

    if ((*each)->section == section && accelerator != NULL)
      add_line (sheet, gb_menu_get_topic (section),
                &(GbGestureHelp){ (*each)->label, NULL, accelerator });
  }
}

static void
add_gestures (Sheet *sheet, GbModes modes, const char *heading)
{
  for (const GbEditorArea *const *area = gb_areas; *area != NULL; area++)
    for (const GbGestureHelp *each = (*area)->gestures; each && each->label != NULL; each++)
      if (each->modes == modes)
        add_line (sheet, heading, each);
}

void
gb_help_show_shortcuts (GbWorkbench *bench)
{
  AdwWindow *window =
    g_object_new (ADW_TYPE_WINDOW, "default-width", 900, "default-height", 560, NULL);
  GtkBox *page = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 18, NULL);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "child", page, NULL);
  Sheet sheet = { 0 };

  gtk_widget_add_css_class (GTK_WIDGET (page), "shortcuts");
  for (int i = 0; i < N_COLUMNS; i++) {
    sheet.columns[i] = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append (page, GTK_WIDGET (sheet.columns[i]));
  }
  add_gestures (&sheet, GB_IN_BUILD, _ ("While Building"));
  add_gestures (&sheet, GB_IN_BOTH_MODES, _ ("Looking Around"));
  add_gestures (&sheet, GB_IN_PLAY, _ ("While Playing"));
  for (GbMenuSection section = GB_MENU_NONE + 1; section < GB_N_MENUS; section++)
    add_commands (&sheet, section);
  add_commands (&sheet, GB_MENU_NONE);

  gb_dialog_furnish (window, bench->window, _ ("Shortcuts and Gestures"), scroller);
  gtk_window_set_focus (GTK_WINDOW (window), scroller);
  gtk_window_present (GTK_WINDOW (window));
}

void
gb_help_show_about (GbWorkbench *bench)
{
  adw_show_about_window (bench->window, "application-name", _ ("Gizmoball"), "application-icon",
                         "gb-editor", "version", GB_VERSION, "license-type", GTK_LICENSE_MIT_X11,
                         "comments",
                         _ ("Build and play pinball tables and chain-reaction machines"), NULL);
}
