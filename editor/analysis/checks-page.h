/* The side page that lists a board's checks as passing or failing. */
#pragma once

#include "area.h"

GtkWidget *gb_checks_page_new (GbWorkbench *bench);

/* Adds and selects a check, which watches the selected gizmo if there is one. */
void gb_checks_page_add (GbWorkbench *bench);
