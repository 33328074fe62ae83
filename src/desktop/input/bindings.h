/* Which buttons the player has chosen for each control. They are kept in the settings, under the
 * control's name. */
#pragma once

#include "desktop/input/button.h"

#define GB_MAX_BUTTONS 16

/* A small set of buttons or keys, in the order that they were added. */
typedef struct {
  GbButton at[GB_MAX_BUTTONS];
  guint len;
} GbButtons;

gboolean gb_buttons_contain (const GbButtons *buttons, GbButton button);

/* Does nothing if it is GB_KEY_NONE or is there already, or if the set is full. */
void gb_buttons_add (GbButtons *buttons, GbButton button);

/* Those of the pad, or all the others. */
GbButtons gb_buttons_select (const GbButtons *buttons, gboolean on_pad);

GbButtons gb_bindings_get (GbKey control);

/* GB_KEY_NONE if the button works no control. */
GbKey gb_bindings_find_control (GbButton button);

/* Makes it the control's only key, or its only pad button. If that takes another control's last
 * one, the two swap. */
void gb_bindings_assign (GbKey control, GbButton button);
void gb_bindings_reset (void);

/* Fails if an override names a button that does not exist. A stored one is merely skipped. */
gboolean gb_bindings_check_overrides (GError **error);
