/* The part of the importer that turns names into wires. */
#pragma once

#include "formats/importer.h"

GbWireImporter *gb_wire_importer_new (void);
void gb_wire_importer_free (GbWireImporter *wires);

/* Adds the wires that had to wait for a gizmo, and drops those of removed gizmos. */
void gb_importer_finish_wires (GbImporter *importer);

/* Adds the record to the board, and fails the report if that takes the board past a limit. */
void gb_importer_add_record (GbImporter *importer, GbRecord *record);
