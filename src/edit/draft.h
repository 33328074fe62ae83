/* A private copy of a document's board, on which a command works record by record, and which then
 * becomes one change. */
#pragma once

#include "edit/document.h"

typedef struct {
  GbDocument *document;
  const GbIndex *index; /* of the board as it was */
  GbBoard *board;
  GbIdSet *touched;
  GbRules rules;  /* that it is committed by; all at first */
  GbNames *added; /* the gizmos and resources that it has named */
} GbDraft;

GbDraft *gb_draft_new (GbDocument *document);
void gb_draft_free (GbDraft *draft);

/* Lends the record for changing. NULL if it has been removed. */
GbRecord *gb_draft_edit (GbDraft *draft, GbId id);

/* Takes a reference to a record that is not yet shared, in place of the one with its id. */
void gb_draft_replace (GbDraft *draft, GbRecord *record);

/* Takes a reference, and gives the record its id. */
GbId gb_draft_add (GbDraft *draft, GbRecord *record);

/* The same under a new name, made from the tag of its kind. */
GbId gb_draft_add_gizmo (GbDraft *draft, GbGizmo *gizmo);

/* The same under the name that is wished for or, if that is taken, under one with another number.
 */
GbId gb_draft_add_gizmo_as (GbDraft *draft, GbGizmo *gizmo, const char *wish);
GbId gb_draft_add_resource (GbDraft *draft, GbResourceType type, const char *wish, GBytes *data);

/* Takes along their wires, the lists that they own and every reference to them. */
void gb_draft_remove (GbDraft *draft, const GbIdSet *ids);

/* Once any of these have been renamed, makes all that mention them follow. */
gboolean gb_draft_follow_names (GbDraft *draft, const GbIdSet *ids, GError **error);

GbChange *gb_draft_to_change (const GbDraft *draft);
gboolean gb_draft_commit (const GbDraft *draft, GError **error);

/* The same, and then selects the record. */
gboolean gb_draft_commit_and_select (const GbDraft *draft, GbId id, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbDraft, gb_draft_free)
