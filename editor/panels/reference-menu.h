/* A button that shows what a reference names, and offers a searchable list of what else would suit.
 * It emits "chosen" with the text that the choice has in a file. */
#pragma once

#include "panels/inspection.h"

#include <adwaita.h>

#define GB_TYPE_REFERENCE_MENU (gb_reference_menu_get_type ())
G_DECLARE_FINAL_TYPE (GbReferenceMenu, gb_reference_menu, GB, REFERENCE_MENU, AdwBin)

GtkWidget *gb_reference_menu_new (GbInspection *inspection, const GbProperty *property);

/* NULL stands for mixed values. */
void gb_reference_menu_show (GbReferenceMenu *self, const char *text);
