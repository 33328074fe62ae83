/* Builds a board from what a reader finds, so that every format treats faults alike: whatever
 * cannot be taken as written is mended or skipped, with a warning at the report's line. A reader
 * only translates its syntax into the keys and values of a .gb file. */
#pragma once

#include "formats/fields.h"
#include "model/names.h"
#include "model/step.h"

typedef struct GbWireImporter GbWireImporter;

typedef struct {
  GbReport report;
  GbFormat format;
  gboolean has_comments; /* which a save would drop */

  /* Readers may look at these two, and leave the rest to the functions below. */
  GbBoard *board;
  GbNames *names;

  GArray *lines;          /* of guint: where each record came from, by id */
  GArray *referrers;      /* of GbId: the few records whose references need checking */
  GPtrArray *steps;       /* of the action list that is being read */
  GArray *step_lines;     /* of guint: for the steps of every list, in the order of the file */
  GTree *ids_in_any_case; /* by name, for the gizmos before n_ids_indexed */
  GbId n_ids_indexed;
  gboolean has_namesakes, is_settled;
  GbWireImporter *wires;
} GbImporter;

GbImporter *gb_importer_new (const char *file_name);
void gb_importer_free (GbImporter *importer);

/* Lends the gizmo, or gives NULL if the fields were not enough to make one of. */
const GbGizmo *gb_importer_add_gizmo (GbImporter *importer, const GbKind *kind,
                                      const GbField *fields);

/* For the action list that has just been added. The second call follows its last step. */
const GbStep *gb_importer_add_step (GbImporter *importer, GbStepType type, int depth,
                                    const GbField *fields);
void gb_importer_end_steps (GbImporter *importer);

/* References the resource, which must not be shared, unless it has no data. */
void gb_importer_add_resource (GbImporter *importer, GbResource *resource);

void gb_importer_add_check (GbImporter *importer, const GbField *fields);

/* The latest gizmo of that name, or NULL with a warning. It is lent until it is changed. */
const GbGizmo *gb_importer_find_gizmo (GbImporter *importer, const char *name);

/* Its wires go with it. */
void gb_importer_remove_gizmo (GbImporter *importer, const GbGizmo *gizmo);

/* Changes a gizmo or the settings, and returns whether any of the fields could be read. */
gboolean gb_importer_change (GbImporter *importer, GbId id, const GbField *fields);

/* Takes the fields of <connect> or <keyConnect>. Either end may come later in the file. */
void gb_importer_add_wire (GbImporter *importer, const GbField *fields);

/* The same by parts. The action may be NULL. */
void gb_importer_connect (GbImporter *importer, const char *source, const char *target,
                          const char *action);
void gb_importer_bind (GbImporter *importer, const char *key, const char *direction,
                       const char *target, const char *action);

/* Joins the last wires and makes names unique, for a reader that has more to do to the whole board.
 * Nothing may be added afterwards. Returns whether the report still stands. */
gboolean gb_importer_settle (GbImporter *importer);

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

/* Call it once, after the last line. */
GbLoaded *gb_importer_finish (GbImporter *importer, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbImporter, gb_importer_free)
