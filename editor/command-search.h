#pragma once

#include "area.h"

/* A popover that finds a command, a part or a stamp by its words. */
GtkWidget *gb_command_search_new (GbWorkbench *bench);
