/* What the files of the importer share. */
#pragma once

#include "formats/importer.h"

/* Nothing else has seen the board yet, so its records may still be changed in place. */
static inline GbRecord *
gb_importer_get_record (GbImporter *importer, GbId id)
{
  return (GbRecord *) gb_board_get (importer->board, id);
}

/* Makes the record's line the one that warnings are about. */
static inline void
gb_importer_go_to (GbImporter *importer, const GbRecord *record)
{
  importer->report.line = g_array_index (importer->lines, guint, record->id);
}

/* Adds the record to the board, and fails the report if that takes the board past a limit. */
void gb_importer_add_record (GbImporter *importer, GbRecord *record);

GbWireImporter *gb_wire_importer_new (void);
void gb_wire_importer_free (GbWireImporter *wires);

/* The rest are for the end of the file, in this order. */

/* Adds the wires that had to wait for a gizmo, and drops those of removed gizmos. */
void gb_importer_finish_wires (GbImporter *importer);

/* It waits so long in order that a made-up name never takes a real one. */
void gb_importer_make_names_unique (GbImporter *importer);

/* Breaks cycles of groups, and fails the report if groups nest too deep. */
void gb_importer_check_groups (GbImporter *importer);

void gb_importer_warn_of_references (GbImporter *importer);
