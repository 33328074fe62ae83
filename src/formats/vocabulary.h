/* The words of the .gb format that no schema supplies. */
#pragma once

#include "model/record.h"

#define GB_FILE_VERSION 1

#define GB_TAG_GIZMOS "gizmos"
#define GB_TAG_WIRES "connections"
#define GB_TAG_RESOURCES "resources"
#define GB_TAG_CHECKS "checks"
#define GB_TAG_GIZMO_WIRE "connect"
#define GB_TAG_KEY_WIRE "keyConnect"

typedef enum {
  GB_WIRE_SOURCE,
  GB_WIRE_EVENT,
  GB_WIRE_KEY,
  GB_WIRE_DIRECTION,
  GB_WIRE_TARGET,
  GB_WIRE_ACTION,
  GB_N_WIRE_PARTS,
} GbWirePart;

/* The attributes of a wire, by GbWirePart. */
extern const GbTerm gb_wire_parts[];
