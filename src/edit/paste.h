/* The commands that add copies. Each is one step of history, and selects what it adds. */
#pragma once

#include "edit/clip.h"
#include "edit/document.h"

/* Shifted by the offset, and into the group that is being worked in. */
gboolean gb_document_paste (GbDocument *self, const GbBoard *clip, GbVec offset, GError **error);
gboolean gb_document_can_paste (GbDocument *self, const GbBoard *clip, GbVec offset,
                                GError **error);

/* The same at the nearest offset where there is room. */
gboolean gb_document_paste_near (GbDocument *self, const GbBoard *clip, GbVec offset,
                                 GError **error);

/* These copies stay in their originals' groups, and keep their wires to the rest of the board. The
 * first go in the nearest free place, and the second are mirrored about the vertical line at x. */
gboolean gb_document_duplicate (GbDocument *self, const GbIdSet *ids, GError **error);
gboolean gb_document_mirror_copy (GbDocument *self, const GbIdSet *ids, double x, GError **error);
