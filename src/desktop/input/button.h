/* Anything that a player presses: a key, a button of the pointer, or one of a gamepad. */
#pragma once

#include "model/key.h"

/* A GbKey that is not a control, or a GbPadButton. */
typedef guint32 GbButton;

/* Named for an Xbox pad. The directions are those of the cross and of the left stick alike. */
typedef enum {
  GB_PAD_FIRST = 0x100000,
  GB_PAD_A = GB_PAD_FIRST,
  GB_PAD_B,
  GB_PAD_X,
  GB_PAD_Y,
  GB_PAD_BACK,
  GB_PAD_START,
  GB_PAD_LEFT_SHOULDER,
  GB_PAD_RIGHT_SHOULDER,
  GB_PAD_LEFT_TRIGGER,
  GB_PAD_RIGHT_TRIGGER,
  GB_PAD_LEFT,
  GB_PAD_UP,
  GB_PAD_RIGHT,
  GB_PAD_DOWN,
  GB_PAD_END,
} GbPadButton;

static inline gboolean
gb_button_is_on_pad (GbButton button)
{
  return button >= GB_PAD_FIRST;
}

/* Takes a key's name, or one such as "pad:a". GB_KEY_NONE for anything else, a control included. */
GbButton gb_button_parse (const char *text);
char *gb_button_to_string (GbButton button);

/* What is printed on it. */
const char *gb_pad_button_get_label (GbPadButton button);

/* The arrow key of one of the pad's directions, and GB_KEY_NONE for its other buttons. A key is its
 * own. */
GbKey gb_button_to_key (GbButton button);
