#pragma once

#include "model/board.h"

#include <gtk/gtk.h>

/* Shows a board's keys and what they work, or if it has none, its description. */
GtkWidget *gb_key_hints_new (const GbBoard *board);
