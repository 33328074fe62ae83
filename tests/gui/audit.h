/* What must hold wherever a user can get to: each control has a name for a screen reader, Tab and
 * Shift+Tab go round all of them and show where they are, and the whole fits a small display. A
 * fault fails the test, which goes on to list the rest. */
#pragma once

#include "driver.h"

/* As gui_start(), but in the user's language, so that a translation can be audited too. */
GtkApplication *audit_start (int *argc, char ***argv);

void audit_present (gpointer window);

/* Audits a window or a popover as it is now, and then each menu in it of a sort not yet seen. With
 * GIZMOBALL_SCREENSHOTS set to a folder, it leaves a picture of each there. */
void audit (gpointer native, const char *place);

/* For what any key would dismiss. */
void audit_untouched (gpointer native, const char *place);

/* Waits for a dialog, audits it and closes it. */
void audit_dialog (const char *place);

/* The same for a popover in the window. */
void audit_popover (gpointer window, const char *place);
