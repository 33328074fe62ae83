/* The order of the outline: a group comes just before what it holds, and before the other gizmos
 * beside it. Otherwise the older comes first. */
#pragma once

#include "edit/tree.h"

/* NULL at the top, where a group also stands if a file has put it inside itself. */
const GbGizmo *gb_outline_get_parent (GbTree tree, const GbGizmo *gizmo);
guint gb_outline_get_depth (GbTree tree, const GbGizmo *gizmo);

/* Whether every group around the gizmo is open. */
gboolean gb_outline_shows (GbTree tree, const GbIdSet *open, const GbGizmo *gizmo);

/* Appends the ids of all that it shows. */
void gb_outline_list (GbTree tree, const GbIdSet *open, GArray *ids);

int gb_outline_compare (GbTree tree, const GbGizmo *a, const GbGizmo *b);
