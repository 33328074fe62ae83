/* What a word in braces stands for in the text of a display or a banner. */
#pragma once

#include <glib.h>

typedef enum {
  GB_PLACEHOLDER_SCORE,
  GB_PLACEHOLDER_BALLS,
  GB_PLACEHOLDER_MULTIPLIER,
  GB_PLACEHOLDER_LEVEL,
  GB_PLACEHOLDER_MESSAGE,
  GB_PLACEHOLDER_GIZMO, /* any other word is the name of one */
} GbPlaceholder;

static inline GbPlaceholder
gb_placeholder_from_word (const char *word)
{
  static const char *const words[GB_PLACEHOLDER_GIZMO] = { "score", "balls", "multiplier", "level",
                                                           "message" };
  GbPlaceholder placeholder = 0;

  while (placeholder < GB_PLACEHOLDER_GIZMO && !g_str_equal (words[placeholder], word))
    placeholder++;
  return placeholder;
}
