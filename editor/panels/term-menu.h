#pragma once

#include "model/record.h"

#include <gtk/gtk.h>

/* A drop-down of the terms' labels, in their order. */
GtkWidget *gb_term_menu_new (const GbTerm *terms);
