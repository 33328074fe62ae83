/* Turns the areas' commands into a window's actions and shortcuts. */
#pragma once

#include "areas.h"

void gb_commands_install (GbWorkbench *bench);

gboolean gb_command_is_available (const GbEditorCommand *command, GbWorkbench *bench);
gboolean gb_command_is_on (const GbEditorCommand *command, GbWorkbench *bench);

/* Returns whether it was available. */
gboolean gb_command_run (const GbEditorCommand *command, GbWorkbench *bench);

/* "win.NAME" */
char *gb_command_dup_action (const GbEditorCommand *command);

/* Its first shortcut, as gtk_accelerator_parse() takes it, or NULL. */
char *gb_command_dup_accelerator (const GbEditorCommand *command);

/* As gb_command_bind_button(), for a widget that does the command's work by other means. */
void gb_command_describe_widget (const char *name, GtkWidget *widget);

/* Shows each of a shortcut's alternatives as a key. */
GtkWidget *gb_key_caps_new (const char *shortcut);
