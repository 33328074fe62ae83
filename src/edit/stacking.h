/* Which gizmos are drawn over which. */
#pragma once

#include "edit/document.h"

typedef enum {
  GB_STACKING_RAISE,
  GB_STACKING_LOWER,
  GB_STACKING_TO_FRONT, /* of all that they overlap */
  GB_STACKING_TO_BACK,
} GbStacking;

/* Changes the draw priorities of the gizmos, and of all that the groups among them hold, by one
 * amount, so they keep their order. */
gboolean gb_document_restack (GbDocument *self, const GbIdSet *ids, GbStacking how, GError **error);
