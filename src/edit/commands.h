/* What can be done to a document. Each command is one step of history, or is refused whole with a
 * reason that can be shown to the user. */
#pragma once

#include "edit/selecting.h"

/* Adds a copy of the gizmo under a new name, in the receiving group, and selects it. */
gboolean gb_document_place (GbDocument *self, const GbGizmo *gizmo, GError **error);
gboolean gb_document_place_all (GbDocument *self, const GPtrArray *gizmos, GError **error);
gboolean gb_document_can_place (GbDocument *self, const GbGizmo *gizmo, GError **error);

/* A gizmo takes its wires, its lists and its members with it, and references to it are cleared. */
gboolean gb_document_delete (GbDocument *self, const GbIdSet *ids, GError **error);

/* Moves the selection, and all that its groups hold. */
gboolean gb_document_move (GbDocument *self, GbVec offset, GError **error);

/* Removes even what is locked, and leaves the resources. */
void gb_document_clear (GbDocument *self);

/* A quarter turn clockwise, as by gb_document_turn(). */
gboolean gb_document_rotate (GbDocument *self, const GbIdSet *ids, GError **error);

/* Turns a gizmo that is not yet shared clockwise, if it has an orientation. */
gboolean gb_gizmo_turn (GbGizmo *gizmo, double degrees, GError **error);

/* The text is spelt as in a file. References follow a new name, and members follow their group. */
gboolean gb_document_set_value (GbDocument *self, GbId id, const GbProperty *property,
                                const char *text, GError **error);

/* The same for all that have a property with the key. NULL text resets each to its default. */
gboolean gb_document_set_values (GbDocument *self, const GbIdSet *ids, const char *key,
                                 const char *text, GError **error);

/* Adds a number to a name that is taken. Whether the data is usable is the caller's to check. */
gboolean gb_document_add_resource (GbDocument *self, GbResourceType type, const char *name,
                                   GBytes *data, GError **error);

/* A kind that is held by a key is wired to its press and its release, any other to its press. */
gboolean gb_document_bind_key (GbDocument *self, GbKey key, const GbIdSet *targets, GError **error);

gboolean gb_document_rewire (GbDocument *self, GbId wire, guint event, guint action,
                             GError **error);

/* References to those of the records that have a place on the board. */
GPtrArray *gb_document_list_placed (GbDocument *self, const GbIdSet *ids);
