/* The player's screens, one over another. Those beneath the top keep their state and their focus,
 * and show through a sheet, but take no input. It emits "changed" when another is on top. */
#pragma once

#include "screens/screen.h"

#define GB_TYPE_SCREEN_STACK (gb_screen_stack_get_type ())
G_DECLARE_FINAL_TYPE (GbScreenStack, gb_screen_stack, GB, SCREEN_STACK, GtkWidget)

void gb_screen_stack_push (GbScreenStack *self, GbScreen *screen);

/* Closes every screen above this one. */
void gb_screen_stack_pop_to (GbScreenStack *self, GbScreen *screen);

/* The same and then a push, but what is beneath does not come to the top in between. */
void gb_screen_stack_replace_above (GbScreenStack *self, GbScreen *beneath, GbScreen *screen);

/* NULL if it is empty. */
GbScreen *gb_screen_stack_get_top (GbScreenStack *self);

/* The highest of that type, or NULL. */
GbScreen *gb_screen_stack_find (GbScreenStack *self, GType type);
