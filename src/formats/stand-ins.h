/* The gizmos that teams added to the text and Pingball formats, as our nearest kinds. */
#pragma once

#include "formats/importer.h"

#define GB_STAND_IN_MAX_FIELDS 3

typedef struct {
  const char *keyword;
  const GbKind *kind;
  GbField fields[GB_STAND_IN_MAX_FIELDS + 1];
  const char *warning; /* untranslated */
} GbStandIn;

/* In any case; NULL if the format has no such keyword. */
const GbStandIn *gb_stand_in_find (const char *keyword, GbFormat format);

/* Like gb_importer_add_gizmo(), and warns of what the gizmo became. */
const GbGizmo *gb_stand_in_add (const GbStandIn *stand_in, GbImporter *importer,
                                const GbField *fields);
