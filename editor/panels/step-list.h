/* The list editor: the steps of an action list, one of which is open to be changed. */
#pragma once

#include "edit/document.h"

#include <gtk/gtk.h>

#define GB_TYPE_STEP_LIST (gb_step_list_get_type ())
G_DECLARE_FINAL_TYPE (GbStepList, gb_step_list, GB, STEP_LIST, GtkBox)

GtkWidget *gb_step_list_new (GbDocument *document, GbId list);
