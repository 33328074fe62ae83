/* What the files of the importer share. */
#pragma once

#include "formats/importer.h"

/* Adds the record to the board, and fails the report if that takes the board past a limit. */
void gb_importer_add_record (GbImporter *importer, GbRecord *record);

GbWireImporter *gb_wire_importer_new (void);
void gb_wire_importer_free (GbWireImporter *wires);

/* The text format ignores case, so there a name that no gizmo has may mean one that differs only in
 * case. Gives that gizmo with a warning, or NULL. */
const GbGizmo *gb_importer_find_in_any_case (GbImporter *importer, const char *name);

/* The rest are for the end of the file, in this order. */

/* From here on a repeated name means the first to hold it, as a use ahead of them all does. */
void gb_importer_give_names_to_first_holders (GbImporter *importer);

/* Adds the wires that had to wait for a gizmo, and drops those of removed gizmos. */
void gb_importer_finish_wires (GbImporter *importer);

/* It waits so long in order that a made-up name never takes a real one. */
void gb_importer_make_names_unique (GbImporter *importer);

/* Breaks cycles of groups, and fails the report if groups nest too deep. */
void gb_importer_check_groups (GbImporter *importer);

void gb_importer_warn_of_references (GbImporter *importer);
