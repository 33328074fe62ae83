#pragma once

#include "area.h"

/* A popover that finds a command by its words and runs it. */
GtkWidget *gb_command_search_new (GbWorkbench *bench);
