/* A board being edited, with its history and selection.
 *
 * As a GbSubject it reports every change, previews included. It also emits "selection-changed", and
 * "history-changed" when undo, redo or the unsaved mark may have changed. */
#pragma once

#include "edit/rules.h"
#include "model/subject.h"

#define GB_TYPE_DOCUMENT (gb_document_get_type ())
G_DECLARE_FINAL_TYPE (GbDocument, gb_document, GB, DOCUMENT, GObject)

/* Copies the board. */
GbDocument *gb_document_new (const GbBoard *board);

/* Both last as long as the document. */
const GbBoard *gb_document_get_board (GbDocument *self);
const GbIndex *gb_document_get_index (GbDocument *self);

/* Whether the rules allow the change. */
gboolean gb_document_check (GbDocument *self, GbChange *change, GError **error);

/* Makes the change as one step of history, unless the rules refuse it or the board would
 * grow too large to save. The history keeps the change, so do nothing more with it but free it. */
gboolean gb_document_commit (GbDocument *self, GbChange *change, GError **error);

/* The same, but lets gizmos overlap or leave the board, as a run may have left them. */
gboolean gb_document_commit_anywhere (GbDocument *self, GbChange *change, GError **error);

/* Checking and committing by only some of the rules. */
gboolean gb_document_check_by (GbDocument *self, GbChange *change, GbRules rules, GError **error);
gboolean gb_document_commit_by (GbDocument *self, GbChange *change, GbRules rules, GError **error);

/* Returns a stand-in, on which another thread may work out one command. Its commit is checked but
 * not yet made. Until it is taken back, this document can be read and selected in, but refuses
 * edits and ignores undo and redo. */
GbDocument *gb_document_lend (GbDocument *self);
gboolean gb_document_is_lent (GbDocument *self);

/* Makes what the stand-in has committed, and selects what it has selected. */
void gb_document_take_back (GbDocument *self, GbDocument *stand_in);

/* The previews of a gesture are made at once, and become one step of history when it ends. A commit
 * ends it early and undo cancels it, so ask whether it is still on before each preview. */
void gb_document_begin_gesture (GbDocument *self);
gboolean gb_document_is_in_gesture (GbDocument *self);
gboolean gb_document_preview (GbDocument *self, GbChange *change, GError **error);
void gb_document_end_gesture (GbDocument *self);
void gb_document_cancel_gesture (GbDocument *self);

gboolean gb_document_can_undo (GbDocument *self);
gboolean gb_document_can_redo (GbDocument *self);
void gb_document_undo (GbDocument *self);
void gb_document_redo (GbDocument *self);

#define GB_REVISION_NONE G_MAXUINT

/* Names the present place in the history; undo and redo come back to it. */
guint gb_document_get_revision (GbDocument *self);

/* That revision is what the file holds. GB_REVISION_NONE if none is. */
void gb_document_set_saved_revision (GbDocument *self, guint revision);

gboolean gb_document_is_modified (GbDocument *self);

/* Gizmos and wires. A record that leaves the board leaves the selection. */
const GbIdSet *gb_document_get_selection (GbDocument *self);
void gb_document_select (GbDocument *self, const GbIdSet *ids);

/* GB_ID_NONE selects nothing. */
void gb_document_select_only (GbDocument *self, GbId id);

/* NULL unless one gizmo is all that is selected. */
static inline const GbGizmo *
gb_document_get_selected_gizmo (GbDocument *self)
{
  return gb_board_get_gizmo (gb_document_get_board (self),
                             gb_id_set_get_single (gb_document_get_selection (self)));
}

/* The level that is being worked on: the one that the selection is in, or 0 for none or several. */
int gb_document_get_level (GbDocument *self);

/* What the selected groups hold at any depth, but for what is selected itself. Lent until the board
 * or the selection changes. */
const GbIdSet *gb_document_get_members (GbDocument *self);
