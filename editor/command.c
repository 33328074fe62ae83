#include "command.h"

#include "edit-queue.h"
#include "widgets/naming.h"

#include <glib/gi18n.h>

static const GbEditorCommand *
find_command (const char *name)
{
  for (const GbEditorCommand *const *each = gb_areas_get_commands (); *each != NULL; each++)
    if (g_str_equal ((*each)->name, name))
      return *each;
  g_error ("No area has a command named %s", name);
}

static gboolean
has_state (const GbEditorCommand *command)
{
  return command->is_on != NULL || command->get_choice != NULL;
}

gboolean
gb_command_is_available (const GbEditorCommand *command, GbWorkbench *bench)
{
  return bench->document != NULL && gb_workbench_is_in (bench, command->modes)
         && (command->is_available == NULL || command->is_available (bench));
}

gboolean
gb_command_is_on (const GbEditorCommand *command, GbWorkbench *bench)
{
  if (!gb_workbench_is_in (bench, command->modes))
    return FALSE;
  if (command->get_choice != NULL)
    return command->get_choice (bench) == command->argument;
  return command->is_on != NULL && command->is_on (bench);
}

void
gb_workbench_update_commands (GbWorkbench *bench)
{
  if (bench->document == NULL)
    return;
  for (const GbEditorCommand *const *each = gb_areas_get_commands (); *each != NULL; each++) {
    GSimpleAction *action =
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (bench->window), (*each)->name));

    /* One that waits for an edit may be available after it. */
    g_simple_action_set_enabled (
      action, gb_command_is_available (*each, bench)
                || ((*each)->section == GB_MENU_HISTORY && gb_document_is_lent (bench->document)));
    if (has_state (*each))
      g_simple_action_set_state (action, g_variant_new_boolean (gb_command_is_on (*each, bench)));
  }
}

static gboolean
is_typing (GbWorkbench *bench)
{
  GtkWidget *focus = gtk_window_get_focus (bench->window);

  return GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus);
}

static gboolean
run_edit (GbDocument *document, gpointer data, GError **error)
{
  const GbEditorCommand *command = data;

  return command->edit (document, command->argument, error);
}

gboolean
gb_command_run (const GbEditorCommand *command, GbWorkbench *bench)
{
  G_GNUC_UNUSED g_autoptr (GtkWindow) kept = g_object_ref (bench->window);

  if (gb_workbench_queue_command (bench, command))
    return TRUE;
  if (!gb_command_is_available (command, bench))
    return FALSE;
  if (is_typing (bench) && !command->moves_focus)
    gb_workbench_focus_board (bench);
  if (!command->joins_drag)
    gb_toolbox_cancel (bench->toolbox);

  /* Either of those may have changed the answer. */
  if (!gb_command_is_available (command, bench))
    return TRUE;
  if (command->edit != NULL)
    gb_workbench_edit (bench, (GbEditJob){ run_edit, (gpointer) command });
  else if (command->run_with != NULL)
    command->run_with (bench, command->argument);
  else
    command->run (bench);

  /* The command may have removed the widget that had the focus. */
  if (bench->document != NULL && gtk_window_get_focus (bench->window) == NULL)
    gb_workbench_focus_board (bench);
  gb_workbench_update_commands (bench);
  return TRUE;
}

static void
on_activate (GAction *action, GVariant *parameter, GbWorkbench *bench)
{
  gb_command_run (find_command (g_action_get_name (action)), bench);
}

static gboolean
on_shortcut (GtkWidget *window, GVariant *arguments, gpointer command)
{
  GbWorkbench *bench = gb_workbench_find (window);
  GbMenuSection section = ((const GbEditorCommand *) command)->section;

  /* A field lets some of its own keys through, such as Ctrl+A when it is empty. */
  if (is_typing (bench) && section >= GB_MENU_CLIPBOARD && section <= GB_MENU_TOOLS)
    return FALSE;
  return gb_command_run (command, bench);
}

static void
add_action (GbWorkbench *bench, const GbEditorCommand *command)
{
  g_autoptr (GSimpleAction) action =
    has_state (command)
      ? g_simple_action_new_stateful (command->name, NULL, g_variant_new_boolean (FALSE))
      : g_simple_action_new (command->name, NULL);

  g_signal_connect (action, "activate", G_CALLBACK (on_activate), bench);
  g_action_map_add_action (G_ACTION_MAP (bench->window), G_ACTION (action));
}

static GtkShortcutController *
add_shortcut_controller (GbWorkbench *bench, GtkPropagationPhase phase)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (controller, phase);

  /* Or they would not work from a popover that takes no grab. */
  gtk_event_controller_set_propagation_limit (controller, GTK_LIMIT_NONE);
  gtk_widget_add_controller (GTK_WIDGET (bench->window), controller);
  return GTK_SHORTCUT_CONTROLLER (controller);
}

void
gb_commands_install (GbWorkbench *bench)
{
  /* Keys reach the widget with the focus first, so a text field keeps its letters and its editing
   * keys. Undo and the keys of the panes are taken before a field or a pane can swallow them. */
  GtkShortcutController *last = add_shortcut_controller (bench, GTK_PHASE_BUBBLE);
  GtkShortcutController *first = add_shortcut_controller (bench, GTK_PHASE_CAPTURE);

  for (const GbEditorCommand *const *each = gb_areas_get_commands (); *each != NULL; each++) {
    const GbEditorCommand *command = *each;
    gboolean is_first = command->section == GB_MENU_HISTORY || command->moves_focus;

    add_action (bench, command);
    if (command->shortcut != NULL)
      gtk_shortcut_controller_add_shortcut (
        is_first ? first : last,
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (command->shortcut),
                          gtk_callback_action_new (on_shortcut, (gpointer) command, NULL)));
  }
}

char *
gb_command_dup_action (const GbEditorCommand *command)
{
  return g_strconcat ("win.", command->name, NULL);
}

char *
gb_command_dup_accelerator (const GbEditorCommand *command)
{
  if (command->shortcut == NULL)
    return NULL;
  return g_strndup (command->shortcut, strcspn (command->shortcut, "|"));
}

static char *
dup_key_label (const char *accelerator)
{
  GdkModifierType modifiers = 0;
  guint keyval = 0;

  gtk_accelerator_parse (accelerator, &keyval, &modifiers);
  return gtk_accelerator_get_label (keyval, modifiers);
}

GtkWidget *
gb_key_caps_new (const char *shortcut)
{
  g_auto (GStrv) accelerators = g_strsplit (shortcut, "|", -1);
  GtkWidget *caps = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 3);

  /* Or the left arrow would stand to the right of the right one. */
  gtk_widget_set_direction (caps, GTK_TEXT_DIR_LTR);
  for (char **accelerator = accelerators; *accelerator != NULL; accelerator++) {
    g_autofree char *text = dup_key_label (*accelerator);
    GtkWidget *cap = g_object_new (GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_CENTER, NULL);

    gtk_widget_add_css_class (cap, "key-cap");
    gtk_box_append (GTK_BOX (caps), cap);
  }
  return caps;
}

static char *
dup_tooltip (const GbEditorCommand *command)
{
  g_autofree char *accelerator = gb_command_dup_accelerator (command);
  g_autofree char *keys = accelerator != NULL ? dup_key_label (accelerator) : NULL;

  if (keys == NULL)
    return g_strdup (Q_ (command->label));
  /* Translators: a command and its shortcut. */
  return g_strdup_printf (_ ("%s (%s)"), Q_ (command->label), keys);
}

void
gb_command_describe_widget (const char *name, GtkWidget *widget)
{
  const GbEditorCommand *command = find_command (name);
  g_autofree char *tooltip = dup_tooltip (command);

  gtk_widget_set_name (widget, name);
  gtk_widget_set_focus_on_click (widget, FALSE);
  gtk_widget_set_tooltip_text (widget, tooltip);
  gb_control_set_name (widget, Q_ (command->label), NULL);
}

void
gb_command_bind_button (const char *name, GtkWidget *button)
{
  g_autofree char *action = gb_command_dup_action (find_command (name));

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gb_command_describe_widget (name, button);
}
