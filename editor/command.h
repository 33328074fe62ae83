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

/* Its first shortcut, as gtk_accelerator_parse() takes it and as people read it. NULL for none. */
char *gb_command_dup_accelerator (const GbEditorCommand *command);
char *gb_command_dup_shortcut_label (const GbEditorCommand *command);
