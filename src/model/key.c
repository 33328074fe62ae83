#include "model/key.h"

#include "model/error.h"
#include "model/language.h"

#include <glib/gi18n.h>

#define MAX_JAVA_CODE 0xffffU
#define LEFT 0x10000U
#define RIGHT 0x20000U

typedef struct {
  const char *name;
  GbKey key;
  guint scan_code;
  const char *label;
} KeyInfo;

/* clang-format off */
static const KeyInfo keys[] = {
  { "a", 'A', 30, "A" }, { "b", 'B', 48, "B" }, { "c", 'C', 46, "C" }, { "d", 'D', 32, "D" },
  { "e", 'E', 18, "E" }, { "f", 'F', 33, "F" }, { "g", 'G', 34, "G" }, { "h", 'H', 35, "H" },
  { "i", 'I', 23, "I" }, { "j", 'J', 36, "J" }, { "k", 'K', 37, "K" }, { "l", 'L', 38, "L" },
  { "m", 'M', 50, "M" }, { "n", 'N', 49, "N" }, { "o", 'O', 24, "O" }, { "p", 'P', 25, "P" },
  { "q", 'Q', 16, "Q" }, { "r", 'R', 19, "R" }, { "s", 'S', 31, "S" }, { "t", 'T', 20, "T" },
  { "u", 'U', 22, "U" }, { "v", 'V', 47, "V" }, { "w", 'W', 17, "W" }, { "x", 'X', 45, "X" },
  { "y", 'Y', 21, "Y" }, { "z", 'Z', 44, "Z" },

  { "digit0", '0', 11, "0" }, { "digit1", '1', 2, "1" }, { "digit2", '2', 3, "2" },
  { "digit3", '3', 4, "3" },  { "digit4", '4', 5, "4" }, { "digit5", '5', 6, "5" },
  { "digit6", '6', 7, "6" },  { "digit7", '7', 8, "7" }, { "digit8", '8', 9, "8" },
  { "digit9", '9', 10, "9" },

  { "comma", 44, 51, "," },        { "minus", 45, 12, "-" },      { "period", 46, 52, "." },
  { "slash", 47, 53, "/" },        { "semicolon", 59, 39, ";" },  { "equals", 61, 13, "=" },
  { "openbracket", 91, 26, "[" },  { "backslash", 92, 43, "\\" }, { "quote", 222, 40, "'" },
  { "closebracket", 93, 27, "]" }, { "backquote", 192, 41, "`" },

  { "backspace", 8, 14, N_("Backspace") }, { "tab", 9, 15, NQ_("key|Tab") },
  { "enter", 10, 28, NQ_("key|Enter") },        { "capslock", 20, 58, N_("Caps Lock") },
  { "escape", 27, 1, N_("Esc") },          { "space", 32, 57, NQ_("key|Space") },
  { "pageup", 33, 104, N_("Page Up") },    { "pagedown", 34, 109, N_("Page Down") },
  { "end", 35, 107, NQ_("key|End") },           { "home", 36, 102, NQ_("key|Home") },
  { "delete", 127, 111, NQ_("key|Delete") },    { "insert", 155, 110, NQ_("key|Insert") },
  { "left", 37, 105, "←" }, { "up", 38, 103, "↑" }, { "right", 39, 106, "→" },
  { "down", 40, 108, "↓" },

  { "shift", 16, 0, NQ_("key|Shift") }, { "ctrl", 17, 0, N_("Ctrl") },
  { "alt", 18, 0, N_("Alt") },     { "meta", 157, 0, NQ_("key|Super") },
  { "leftshift", LEFT | 16, 42, N_("Left Shift") },
  { "rightshift", RIGHT | 16, 54, N_("Right Shift") },
  { "leftctrl", LEFT | 17, 29, N_("Left Ctrl") },
  { "rightctrl", RIGHT | 17, 97, N_("Right Ctrl") },
  { "leftalt", LEFT | 18, 56, N_("Left Alt") },
  { "rightalt", RIGHT | 18, 100, N_("Right Alt") },
  { "leftmeta", LEFT | 157, 125, N_("Left Super") },
  { "rightmeta", RIGHT | 157, 126, N_("Right Super") },

  { "numpad0", 96, 82, N_("Keypad 0") },  { "numpad1", 97, 79, N_("Keypad 1") },
  { "numpad2", 98, 80, N_("Keypad 2") },  { "numpad3", 99, 81, N_("Keypad 3") },
  { "numpad4", 100, 75, N_("Keypad 4") }, { "numpad5", 101, 76, N_("Keypad 5") },
  { "numpad6", 102, 77, N_("Keypad 6") }, { "numpad7", 103, 71, N_("Keypad 7") },
  { "numpad8", 104, 72, N_("Keypad 8") }, { "numpad9", 105, 73, N_("Keypad 9") },
  { "multiply", 106, 55, N_("Keypad *") }, { "add", 107, 78, N_("Keypad +") },
  { "subtract", 109, 74, N_("Keypad -") }, { "decimal", 110, 83, N_("Keypad .") },
  { "divide", 111, 98, N_("Keypad /") },   { "numpadenter", RIGHT | 10, 96, N_("Keypad Enter") },

  { "mouseleft", GB_KEY_MOUSE_LEFT, 0, N_("Left Click") },
  { "mousemiddle", GB_KEY_MOUSE_MIDDLE, 0, N_("Middle Click") },
  { "mouseright", GB_KEY_MOUSE_RIGHT, 0, N_("Right Click") },

  { "leftflipper", GB_KEY_LEFT_FLIPPER, 0, N_("Left Flipper") },
  { "rightflipper", GB_KEY_RIGHT_FLIPPER, 0, N_("Right Flipper") },
  { "launch", GB_KEY_LAUNCH, 0, NQ_("game control|Launch") },
  { "nudgeleft", GB_KEY_NUDGE_LEFT, 0, N_("Nudge Left") },
  { "nudgeright", GB_KEY_NUDGE_RIGHT, 0, N_("Nudge Right") },
  { "nudgeup", GB_KEY_NUDGE_UP, 0, N_("Nudge Up") },

  { "f1", 112, 59, "F1" }, { "f2", 113, 60, "F2" },   { "f3", 114, 61, "F3" },
  { "f4", 115, 62, "F4" }, { "f5", 116, 63, "F5" },   { "f6", 117, 64, "F6" },
  { "f7", 118, 65, "F7" }, { "f8", 119, 66, "F8" },   { "f9", 120, 67, "F9" },
  { "f10", 121, 68, "F10" }, { "f11", 122, 87, "F11" }, { "f12", 123, 88, "F12" },
};
/* clang-format on */

const GbKey gb_controls[GB_N_CONTROLS] = {
  GB_KEY_LEFT_FLIPPER, GB_KEY_RIGHT_FLIPPER, GB_KEY_LAUNCH,
  GB_KEY_NUDGE_LEFT,   GB_KEY_NUDGE_RIGHT,   GB_KEY_NUDGE_UP,
};

static const KeyInfo *
find_info (GbKey key)
{
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i].key == key)
      return &keys[i];
  return NULL;
}

gboolean
gb_key_parse (const char *text, GbKey *key, GError **error)
{
  guint64 code = 0;

  if (g_ascii_string_to_unsigned (text, 10, 1, MAX_JAVA_CODE, &code, NULL)) {
    *key = (GbKey) code;
    return TRUE;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    if (g_ascii_strcasecmp (keys[i].name, text) == 0) {
      *key = keys[i].key;
      return TRUE;
    }
  }
  g_set_error (error, GB_ERROR, GB_ERROR_SYNTAX, _ ("“%s” is neither a key’s name nor its code"),
               text);
  return FALSE;
}

char *
gb_key_to_string (GbKey key)
{
  const KeyInfo *info = find_info (key);

  return info != NULL ? g_strdup (info->name) : g_strdup_printf ("%u", key);
}

char *
gb_key_get_label (GbKey key)
{
  const KeyInfo *info = find_info (key);

  return info != NULL ? g_strdup (Q_ (info->label)) : g_strdup_printf (_ ("Key %u"), key);
}

const char *
gb_control_get_label (GbKey control)
{
  const KeyInfo *info = find_info (control);

  g_return_val_if_fail (info != NULL, "");

  return Q_ (info->label);
}

GbKey
gb_key_without_side (GbKey key)
{
  return key & ~(LEFT | RIGHT);
}

GbKey
gb_key_to_classic (GbKey key)
{
  return key & MAX_JAVA_CODE;
}

GbKey
gb_key_from_scan_code (guint scan_code)
{
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (scan_code != 0 && keys[i].scan_code == scan_code)
      return keys[i].key;
  return GB_KEY_NONE;
}

guint
gb_key_get_scan_code (GbKey key)
{
  const KeyInfo *info = find_info (key);

  return info != NULL ? info->scan_code : 0;
}

const char *
gb_key_direction_to_string (GbKeyDirection direction)
{
  return direction == GB_KEY_DOWN ? "down" : "up";
}

gboolean
gb_key_direction_parse (const char *text, GbKeyDirection *direction, GError **error)
{
  for (*direction = GB_KEY_DOWN; *direction <= GB_KEY_UP; (*direction)++)
    if (g_ascii_strcasecmp (text, gb_key_direction_to_string (*direction)) == 0)
      return TRUE;
  g_set_error (error, GB_ERROR, GB_ERROR_SYNTAX, _ ("A key goes “down” or “up”, not “%s”"), text);
  return FALSE;
}
