/* Keys as boards know them. A key is a place on the keyboard, named for what the US layout prints
 * there, so a board plays alike under every layout. */
#pragma once

#include <glib.h>

/* A Java key code, as in classic files; the modifiers of one side add a bit to theirs. */
typedef guint32 GbKey;

#define GB_KEY_NONE 0U
#define GB_KEY_ENTER 10U
#define GB_KEY_CTRL 17U
#define GB_KEY_ALT 18U
#define GB_KEY_META 157U
#define GB_KEY_ARROW_LEFT 37U
#define GB_KEY_ARROW_UP 38U
#define GB_KEY_ARROW_RIGHT 39U
#define GB_KEY_ARROW_DOWN 40U

/* The pointer's buttons count as keys. */
#define GB_KEY_MOUSE_LEFT 0xff01U
#define GB_KEY_MOUSE_MIDDLE 0xff02U
#define GB_KEY_MOUSE_RIGHT 0xff03U

/* So do the controls, whose real keys and pad buttons each player chooses. A control's code is that
 * of the key that classic files get in its place, and this bit. */
#define GB_KEY_CONTROL_BIT 0x40000U
#define GB_KEY_LEFT_FLIPPER (GB_KEY_CONTROL_BIT | GB_KEY_ARROW_LEFT)
#define GB_KEY_RIGHT_FLIPPER (GB_KEY_CONTROL_BIT | GB_KEY_ARROW_RIGHT)
#define GB_KEY_LAUNCH (GB_KEY_CONTROL_BIT | ' ')
#define GB_KEY_NUDGE_LEFT (GB_KEY_CONTROL_BIT | 'Z')
#define GB_KEY_NUDGE_RIGHT (GB_KEY_CONTROL_BIT | 'X')
#define GB_KEY_NUDGE_UP (GB_KEY_CONTROL_BIT | GB_KEY_ARROW_UP)

#define GB_N_CONTROLS 6
extern const GbKey gb_controls[GB_N_CONTROLS];

static inline gboolean
gb_key_is_control (GbKey key)
{
  return (key & GB_KEY_CONTROL_BIT) != 0;
}

typedef enum {
  GB_KEY_DOWN,
  GB_KEY_UP,
} GbKeyDirection;

/* Digits alone are a Java key code; anything else is a name such as "q", "space" or "digit8". */
gboolean gb_key_parse (const char *text, GbKey *key, GError **error);

/* Its name, or its code if it has none. */
char *gb_key_to_string (GbKey key);

/* Translated, for people. */
char *gb_key_get_label (GbKey key);

/* The same, lent, for a control. */
const char *gb_control_get_label (GbKey control);

/* The key that means either side's, such as "shift" for "leftshift"; any other key is its own. */
GbKey gb_key_without_side (GbKey key);

/* The nearest key that has a Java code: one without a side, and no control. */
GbKey gb_key_to_classic (GbKey key);

/* Scan codes are those of Linux's input layer. 0 means none in both directions. */
GbKey gb_key_from_scan_code (guint scan_code);
guint gb_key_get_scan_code (GbKey key);

/* "down" or "up". */
const char *gb_key_direction_to_string (GbKeyDirection direction);
gboolean gb_key_direction_parse (const char *text, GbKeyDirection *direction, GError **error);
