/* The commands that rearrange gizmos. A group goes as one with all that it holds. Each command is
 * one step of history, or is refused whole, as it is if any of the gizmos is locked. */
#pragma once

#include "edit/document.h"
#include "model/step.h"

typedef enum {
  GB_ALIGNMENT_LEFT,
  GB_ALIGNMENT_CENTRE,
  GB_ALIGNMENT_RIGHT,
  GB_ALIGNMENT_TOP,
  GB_ALIGNMENT_MIDDLE,
  GB_ALIGNMENT_BOTTOM,
} GbAlignment;

/* Turns them clockwise as a whole. One gizmo turns where it stands, and one group about its badge.
 * Several turn about their centre, so that a quarter turn keeps them on the grid. */
gboolean gb_document_turn (GbDocument *self, const GbIdSet *ids, double degrees, GError **error);

/* Exchanges left and right about their centre: in shapes, kinds, names, keys and steps. */
gboolean gb_document_mirror (GbDocument *self, const GbIdSet *ids, GError **error);

/* The same two for the whole of a clip, which no rule binds until it is pasted. */
GbBoard *gb_clip_new_turned (const GbBoard *clip, double degrees);
GbBoard *gb_clip_new_mirrored (const GbBoard *clip, GError **error);

/* To that side or middle of the box around them all. */
gboolean gb_document_align (GbDocument *self, const GbIdSet *ids, GbAlignment alignment,
                            GError **error);

/* Makes the gaps between them equal, and leaves the first and the last where they are. */
gboolean gb_document_distribute (GbDocument *self, const GbIdSet *ids, GbAxis axis, GError **error);
