#include "model/kind.h"

GbPose
gb_gizmo_get_start_pose (const GbGizmo *gizmo)
{
  const GbKind *kind = gb_gizmo_get_kind (gizmo);
  g_autofree GbState *state = NULL;

  if (kind->start == NULL)
    return GB_POSE_REST;
  state = g_malloc0 (kind->state_size);
  kind->start (gizmo, state);
  return state->pose;
}
