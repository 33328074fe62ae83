/* The wires that end at a gizmo, or those that start there, kept up to date. */
#pragma once

#include "edit/document.h"

#include <adwaita.h>

typedef enum {
  GB_WIRES_INCOMING,
  GB_WIRES_OUTGOING,
} GbWireDirection;

#define GB_TYPE_WIRE_LIST (gb_wire_list_get_type ())
G_DECLARE_FINAL_TYPE (GbWireList, gb_wire_list, GB, WIRE_LIST, AdwBin)

GtkWidget *gb_wire_list_new (GbDocument *document, GbId gizmo, GbWireDirection direction);
