/* The commands that make and dissolve groups, and that give a gizmo an action list. */
#pragma once

#include "edit/draft.h"

/* For a gizmo that is not yet shared. The group may be NULL. */
void gb_gizmo_set_group (GbGizmo *gizmo, const GbGizmo *group);

/* Puts the gizmos in a new group, whose badge goes near their middle, and selects it. */
gboolean gb_document_group (GbDocument *self, const GbIdSet *ids, GError **error);

/* Deletes the outermost groups among the ids, and selects their members, which join the groups
 * around those. */
gboolean gb_document_ungroup (GbDocument *self, const GbIdSet *ids, GError **error);

/* Places an empty action list beside its owner and in its group, and selects it. */
gboolean gb_document_add_list (GbDocument *self, GbId owner, GError **error);

/* The group that a gizmo of the kind joins if it is placed now: the selected group, or the group of
 * the selected gizmo. A group goes beside a selected group, not into it. NULL for none. */
const GbGizmo *gb_document_get_receiving_group (GbDocument *self, const GbKind *kind);

/* Once a gizmo has been moved or turned from how it was, takes along whatever it holds. */
void gb_draft_carry_members (GbDraft *draft, const GbGizmo *from);
