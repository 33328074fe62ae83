/* Finds where copies of some gizmos have room. */
#pragma once

#include "edit/document.h"

/* Moves the offset by as few whole cells as it takes for those gizmos of the source to be on the
 * document's board, to clash with nothing there, and not to lie exactly on their like. */
gboolean gb_document_find_vacancy (GbDocument *self, const GbBoard *source, const GbIdSet *gizmos,
                                   GbVec *offset, GError **error);
