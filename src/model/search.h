/* Matching what a user types against names and sentences, in any script. */
#pragma once

#include <glib.h>

/* Whether each word of the search starts a word of the text, whatever their case and accents.
 * Chinese and Japanese have no spaces to show where a word starts, so theirs may be anywhere. */
gboolean gb_search_matches (const char *search, const char *text);
