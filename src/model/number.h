/* Numbers as text, the same in every locale. */
#pragma once

#include <glib.h>

/* Takes a finite decimal number with a point or a comma, but not one like "1,500", which could be
 * either a fraction or thousands. */
gboolean gb_number_parse (const char *text, double *number, GError **error);

/* Appends the shortest text that reads back as exactly this number. */
void gb_number_append (GString *text, double number);

char *gb_number_to_string (double number);
