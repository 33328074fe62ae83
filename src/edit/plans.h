/* Edits that are worked out but not yet made. Hand the change to gb_document_commit() for one step
 * of history, to gb_document_preview() within a gesture, or to gb_document_check(). A plan starts
 * from the board as it is now, previews included. */
#pragma once

#include "edit/document.h"

/* Adds copies of the gizmos under new names, in the receiving group. The edits are in their order.
 */
GbChange *gb_plan_place (GbDocument *document, const GbGizmo *const *gizmos, guint n_gizmos);

/* Moves the gizmos, and all that the groups among them hold. NULL if any is locked. */
GbChange *gb_plan_move (GbDocument *document, const GbIdSet *ids, GbVec offset, GError **error);

/* Sets the property with the key on those of the records that have one. The text is spelt as in a
 * file; NULL gives each its kind's default, if it has one. References follow a new name, and
 * members follow their group. NULL if any record refuses the value. */
GbChange *gb_plan_set_values (GbDocument *document, const GbIdSet *ids, const char *key,
                              const char *text, GError **error);

/* Puts a copy of the gizmo in the place of the one with its id, with the same consequences. NULL if
 * a value is out of its range. */
GbChange *gb_plan_replace (GbDocument *document, const GbGizmo *edited, GError **error);
