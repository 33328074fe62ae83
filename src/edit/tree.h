/* How gizmos stand to the groups around them. A cycle that came with a file is walked only so far.
 */
#pragma once

#include "edit/index.h"
#include "model/limits.h"

/* A gizmo, then the groups around it from the inside out. */
typedef struct {
  guint len;
  const GbGizmo *at[GB_MAX_NESTING + 2];
} GbLineage;

/* The groups of a board, either as it is or as a change would leave it. */
typedef struct {
  const GbBoard *board;
  const GbNames *names;
  const GbNames *changed; /* the groups that the change touches, or NULL */
  GbLineage *recent;      /* optional: that of the last group asked about */
} GbTree;

/* What brings a gizmo into play. */
typedef struct {
  int level;         /* 0 for every level */
  GbId switched_off; /* the nearest of itself and its groups that starts disabled, if any */
} GbEntrance;

static inline GbTree
gb_index_get_tree (const GbIndex *index)
{
  return (GbTree){ index->board, index->names };
}

/* For asking about many gizmos while the board stays as it is, since neighbours tend to share their
 * groups. It lasts until the end of the enclosing block. */
#define GB_TREE_FOR_MANY(index)                                                                    \
  ((GbTree){ (index)->board, (index)->names, .recent = &(GbLineage){ 0 } })

/* NULL if it is in no group. */
const GbGizmo *gb_tree_get_parent (GbTree tree, const GbGizmo *gizmo);

/* How many groups are around it; above GB_MAX_NESTING for any that is too deep or in a cycle. */
guint gb_tree_get_depth (GbTree tree, const GbGizmo *gizmo);

/* The outermost of the groups around it that is one of the ids, or NULL. */
const GbGizmo *gb_tree_find_around (GbTree tree, const GbGizmo *gizmo, const GbIdSet *ids);

/* Whether it or any group around it is. */
gboolean gb_tree_is_locked (GbTree tree, const GbGizmo *gizmo);
gboolean gb_tree_is_hidden (GbTree tree, const GbGizmo *gizmo);

GbEntrance gb_tree_get_entrance (GbTree tree, const GbGizmo *gizmo);
gboolean gb_tree_are_active_together (GbTree tree, const GbGizmo *a, const GbGizmo *b);

/* Whether the gizmo is in play during the level. Level 0 stands for any. */
gboolean gb_tree_is_in_level (GbTree tree, const GbGizmo *gizmo, int level);

/* Adds all that a group of this name holds, at any depth. */
void gb_index_collect_members (const GbIndex *index, const char *group, GbIdSet *members);

/* The ids, and all that the groups among them hold. */
GbIdSet *gb_index_with_members (const GbIndex *index, const GbIdSet *ids);

/* The gizmos among the ids that no group among them holds, without the outer walls. */
GbIdSet *gb_index_get_outermost (const GbIndex *index, const GbIdSet *ids);

/* Adds the action lists that the gizmo owns. */
void gb_index_collect_lists (const GbIndex *index, const GbGizmo *owner, GbIdSet *lists);

/* The ids, and the lists that they own, and those that those own. */
GbIdSet *gb_index_with_lists (const GbIndex *index, const GbIdSet *ids);

/* Fails if any of the gizmos is locked. */
gboolean gb_index_check_unlocked (const GbIndex *index, const GbIdSet *ids, GError **error);
