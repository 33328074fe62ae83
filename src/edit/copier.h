/* Adds copies of gizmos to a draft. Their names are made unique, and the wires and references among
 * them join the copies. */
#pragma once

#include "edit/draft.h"
#include "edit/transform.h"

typedef struct {
  const GbBoard *board; /* a clip, or the document's own board */
  const GbNames *names; /* of that board */
  const GbIdSet *gizmos;
  const GbIdSet *wires; /* an end that is not among the gizmos stays where it is */
  GbTransform transform;
  const GbGizmo *group; /* for the copies of gizmos that are in none; may be NULL */
} GbOriginals;

/* A gizmo that the board has already, such as its game or a mirror image, is not added again but
 * takes the copy's wires. Returns the ids of the gizmos that were added, or NULL if a text would
 * grow too long. */
GbIdSet *gb_draft_add_copies (GbDraft *draft, const GbOriginals *originals, GError **error);
