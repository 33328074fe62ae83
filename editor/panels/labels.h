/* The small pieces that the panels of the editor are made of. */
#pragma once

#include <gtk/gtk.h>

/* Text that wraps to the width that it is given. The style is a CSS class. */
GtkWidget *gb_paragraph_new (const char *text, const char *style);

/* A name, cut short if need be, and beside it a dim note, which may be NULL. */
GtkWidget *gb_caption_new (const char *name, const char *note);

/* A flat button with an icon, which is named after its action. */
GtkWidget *gb_icon_button_new (const char *icon, const char *label, const char *action);

/* A card of rows, one above another. */
GtkBox *gb_rows_new (void);
