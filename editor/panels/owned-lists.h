/* The action lists that a gizmo owns, each a button that selects it, and a button that adds one. */
#pragma once

#include "edit/document.h"

#include <adwaita.h>

#define GB_TYPE_OWNED_LISTS (gb_owned_lists_get_type ())
G_DECLARE_FINAL_TYPE (GbOwnedLists, gb_owned_lists, GB, OWNED_LISTS, AdwBin)

GtkWidget *gb_owned_lists_new (GbDocument *document, GbId owner);
