#include "desktop/input/button.h"

#include "model/language.h"

#include <glib/gi18n.h>

/* In the order of GbPadButton. */
static const struct {
  const char *name, *label;
  GbKey key;
} pad_buttons[GB_PAD_END - GB_PAD_FIRST] = {
  { "pad:a", "A" },
  { "pad:b", "B" },
  { "pad:x", "X" },
  { "pad:y", "Y" },
  { "pad:back", NQ_ ("pad button|Back") },
  { "pad:start", NQ_ ("pad button|Start") },
  { "pad:leftshoulder", "LB" },
  { "pad:rightshoulder", "RB" },
  { "pad:lefttrigger", "LT" },
  { "pad:righttrigger", "RT" },
  { "pad:left", "←", GB_KEY_ARROW_LEFT },
  { "pad:up", "↑", GB_KEY_ARROW_UP },
  { "pad:right", "→", GB_KEY_ARROW_RIGHT },
  { "pad:down", "↓", GB_KEY_ARROW_DOWN },
};

GbButton
gb_button_parse (const char *text)
{
  GbKey key = GB_KEY_NONE;

  for (GbButton button = GB_PAD_FIRST; button < GB_PAD_END; button++)
    if (g_ascii_strcasecmp (text, pad_buttons[button - GB_PAD_FIRST].name) == 0)
      return button;
  return gb_key_parse (text, &key, NULL) && !gb_key_is_control (key) ? key : GB_KEY_NONE;
}

char *
gb_button_to_string (GbButton button)
{
  return gb_button_is_on_pad (button) ? g_strdup (pad_buttons[button - GB_PAD_FIRST].name)
                                      : gb_key_to_string (button);
}

const char *
gb_pad_button_get_label (GbPadButton button)
{
  return Q_ (pad_buttons[button - GB_PAD_FIRST].label);
}

GbKey
gb_button_to_key (GbButton button)
{
  return gb_button_is_on_pad (button) ? pad_buttons[button - GB_PAD_FIRST].key : button;
}
