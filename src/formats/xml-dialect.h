/* What one team added to 6.170 XML: gravity by its components, and a delay on each gizmo. */
#pragma once

#include "formats/importer.h"

/* Takes xGravity and yGravity from the fields and applies them to the board. */
void gb_dialect_take_gravity (GbImporter *importer, GbField *fields);

/* Gives each wire its target's delay, in milliseconds by GbId, once the importer has settled. */
void gb_dialect_delay_wires (GbImporter *importer, const GArray *delays);

/* Notes among them the text of a gizmo's delay. */
void gb_dialect_note_delay (GbImporter *importer, GArray *delays, GbId gizmo, const char *text);
