/* What ramps and pipes share: a path of lines and arcs, along which they carry the balls that they
 * hold. Distances are measured from the path's first point, and it runs straight on past its ends.
 */
#pragma once

#include "kinds/common.h"

typedef struct {
  GbGizmo gizmo;
  GbPath *path;
  double width;
} GbTrack;

/* clang-format off */
#define GB_PROPERTIES_TRACK(usual_points) \
  GB_PROPERTIES_IDENTITY, \
  GB_PROPERTY_ORIENTATION, \
  GB_PROPERTY_POINTS (offsetof (GbTrack, path), usual_points), \
  GB_PROPERTY_LENGTH ("width", N_("Width"), N_("From side to side"), offsetof (GbTrack, width), \
                      0.5, 10, 1)
/* clang-format on */

double gb_track_get_length (const GbTrack *track);

/* The point so far along, in local coordinates, with an axis that points onward. */
GbFrame gb_track_get_place (const GbTrack *track, double distance);

/* The same on the board. */
GbFrame gb_track_locate (const GbTrack *track, double distance, GbEffects *effects);

/* The path, as thick as a share of the width. */
GbShape gb_track_get_band (const GbTrack *track, double share);
GbShape gb_track_get_outline (const GbGizmo *gizmo);

/* Takes a ball that is near the end at that distance. Returns FALSE if it is not to be had. */
gboolean gb_track_take (const GbTrack *track, GbBallId ball, double end, double speed,
                        GbEffects *effects);

/* Moves a ball on by one tick at its carriage's speed, and draws it on the layer. */
void gb_track_carry (const GbTrack *track, GbBallId ball, int layer, GbEffects *effects);

/* Sends a ball off at its carriage's speed. */
void gb_track_release (const GbTrack *track, GbBallId ball, GbEffects *effects);

/* A kind's tick function, given what it does with each ball, which it may release. */
gboolean gb_track_tick (const GbTrack *track, const GbState *state,
                        void (*advance) (const GbTrack *track, GbBallId ball, GbEffects *effects),
                        GbEffects *effects);
