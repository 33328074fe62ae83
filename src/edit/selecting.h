/* The commands that select many gizmos, and that put gizmos out of reach of selection. */
#pragma once

#include "edit/document.h"

typedef enum {
  GB_GUARD_LOCK,
  GB_GUARD_HIDE,
} GbGuard;

/* These three pass over what is locked or hidden. The last takes the kinds of the selection, and
 * keeps to its level. */
void gb_document_select_all (GbDocument *self);
void gb_document_invert_selection (GbDocument *self);
void gb_document_select_same_kind (GbDocument *self);

/* Locks or hides the selection, and selects nothing. */
gboolean gb_document_guard_selection (GbDocument *self, GbGuard guard, GError **error);

/* Unlocks or shows every gizmo, and selects those that were not. Fails if there are none. */
gboolean gb_document_unguard_all (GbDocument *self, GbGuard guard, GError **error);
