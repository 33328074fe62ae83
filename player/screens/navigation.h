/* Works the top screen from the keyboard and the pads alike: the directions move the focus or a
 * slider, A presses, and B and Esc go back. */
#pragma once

#include "screens/stack.h"

/* The stack must be in its window. */
void gb_navigation_attach (GbScreenStack *stack);
