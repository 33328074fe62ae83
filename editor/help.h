#pragma once

#include "area.h"

/* Lists every command that has a shortcut, and the areas' gestures. */
void gb_help_show_shortcuts (GbWorkbench *bench);

void gb_help_show_about (GbWorkbench *bench);
