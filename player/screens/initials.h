/* Three letters that are typed, or rolled as on an arcade machine. */
#pragma once

#include "desktop/input/button.h"

#include <gtk/gtk.h>

#define GB_TYPE_INITIALS (gb_initials_get_type ())
G_DECLARE_FINAL_TYPE (GbInitials, gb_initials, GB, INITIALS, GtkBox)

void gb_initials_set_text (GbInitials *self, const char *text);
char *gb_initials_dup_text (GbInitials *self);

/* Up and down roll the letter that has the focus. Returns whether the button did that. */
gboolean gb_initials_press (GbInitials *self, GbButton button);
