/* Shifting and mirroring a part of a board so that it works as before: its gizmos, their wires and
 * the values in their steps. All of this changes records that are not yet shared. */
#pragma once

#include "edit/id-set.h"
#include "model/board.h"
#include "model/names.h"
#include "model/step.h"

/* Negates x if it mirrors, and then shifts. */
typedef struct {
  gboolean mirrors;
  GbVec shift;
} GbTransform;

/* About the vertical line at x. */
static inline GbTransform
gb_transform_mirror_about (double x)
{
  return (GbTransform){ TRUE, { 2 * x, 0 } };
}

/* A mirrored gizmo may be of another kind, as a left flipper becomes a right one. */
void gb_transform_gizmo (GbTransform transform, GbGizmo *gizmo);

/* In a mirror, left keys and actions become right ones. */
void gb_transform_wire (GbTransform transform, GbWire *wire, const GbKind *target_kind);

/* Changes the steps whose targets are among the moved. The names give those as they were. */
void gb_transform_steps (GbTransform transform, GbActionList *list, const GbNames *names,
                         const GbIdSet *moved);

/* With the words "left" and "right" exchanged, as in "RightFlipper" or "nudgeLeft". */
char *gb_transform_name (GbTransform transform, const char *name);
