/* What working a handle does to a gizmo, which must not yet be shared. */
#pragma once

#include "model/settings.h"
#include "tools/handles.h"

typedef struct {
  GbHandle handle;
  GbVec offset; /* how far it has been pulled */
  double step;
  const GbSettings *settings;
} GbPull;

/* Returns the figures to show beside the pointer, or NULL for a handle that cannot be pulled. */
char *gb_pull_apply (const GbPull *pull, GbGizmo *gizmo);

/* How far an arrow key pulls the handle, for a change of one notch. */
GbVec gb_pull_get_notch (const GbHandle *handle, const GbGizmo *gizmo, GbVec direction,
                         double step);

/* What a double click on a grip does: removes a point, adds one, or stops a ball. */
gboolean gb_pull_toggle (const GbHandle *handle, GbGizmo *gizmo, GError **error);

/* Such as "3 × 2". */
char *gb_pull_describe_size (GbVec size);
