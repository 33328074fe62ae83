/* The path of a gizmo that has one, as an array of GbVertex in board coordinates. */
#pragma once

#include "model/kind.h"

gboolean gb_gizmo_has_points (const GbGizmo *gizmo);

/* Whether a last segment joins its last point to its first. */
gboolean gb_gizmo_is_closed (const GbGizmo *gizmo);

GArray *gb_points_get (const GbGizmo *gizmo);

/* For a gizmo that is not yet shared. Fails if there are too few or too many. */
gboolean gb_points_set (GbGizmo *gizmo, const GArray *points, GError **error);

/* The index wraps round. */
static inline GbVertex *
gb_points_at (const GArray *points, guint index)
{
  return &g_array_index (points, GbVertex, index % points->len);
}

/* Halfway along the segment from a vertex to the next point. */
GbVec gb_segment_get_middle (GbVertex from, GbVec to);

/* The bend that brings the middle of a segment level with a point, snapped as by the step. */
double gb_segment_bend_towards (GbVec from, GbVec to, GbVec point, double step);

/* Adds a point to the segment that starts at the index. An arc's two parts share its bend. */
void gb_points_split (GArray *points, guint index, GbVec point);
