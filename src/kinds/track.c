#include "kinds/track.h"

#include "geometry/trig.h"

/* A ball that enters off the middle is steered to it over about this many L. */
#define CENTRING_LENGTH 0.4

typedef struct {
  GbEdge edge;
  GbVec start;
  double length, bend_degrees;
} Stretch;

static Stretch
get_stretch (const GbTrack *track, guint index)
{
  const GbVertex *from = &track->path->vertices[index];
  GbEdge edge = gb_edge_between (from[0].point, from[1].point, from->bend_degrees, 0);
  double length = gb_edge_is_arc (&edge)
                    ? edge.arc_radius * fabs (from->bend_degrees) * GB_RADIANS_PER_DEGREE
                    : gb_vec_length (edge.span);

  return (Stretch){ edge, from->point, length, from->bend_degrees };
}

static GbFrame
get_place_on (const Stretch *stretch, double distance)
{
  double share = CLAMP (distance / stretch->length, 0, 1);
  GbFrame place = { gb_vec_step (stretch->start, stretch->edge.span, share),
                    gb_vec_unit (stretch->edge.span) };

  if (gb_edge_is_arc (&stretch->edge)) {
    GbVec outward =
      gb_vec_turn (stretch->edge.span, gb_direction ((share - 0.5) * stretch->bend_degrees));

    place.origin = gb_vec_step (stretch->edge.origin, outward, stretch->edge.arc_radius);
    place.axis = gb_vec_scale (gb_vec_perp (outward), stretch->bend_degrees > 0 ? 1 : -1);
  }
  place.origin = gb_vec_step (place.origin, place.axis, distance - share * stretch->length);
  return place;
}

double
gb_track_get_length (const GbTrack *track)
{
  double length = 0;

  for (guint i = 0; i + 1 < track->path->n_vertices; i++)
    length += get_stretch (track, i).length;
  return length;
}

GbFrame
gb_track_get_place (const GbTrack *track, double distance)
{
  /* A point that is written twice has no direction. If that is all there is, it runs to the right.
   */
  Stretch found = { .edge = { .span = { 1, 0 } },
                    .start = track->path->vertices[0].point,
                    .length = 1 };
  double found_at = 0, passed = 0;

  for (guint i = 0; i + 1 < track->path->n_vertices && (passed == 0 || passed < distance); i++) {
    Stretch stretch = get_stretch (track, i);

    if (stretch.length > 0) {
      found = stretch;
      found_at = passed;
      passed += stretch.length;
    }
  }
  return get_place_on (&found, distance - found_at);
}

GbFrame
gb_track_locate (const GbTrack *track, double distance, GbEffects *effects)
{
  return gb_frame_nest (GB_EFFECT (effects, get_frame), gb_track_get_place (track, distance));
}

GbShape
gb_track_get_band (const GbTrack *track, double share)
{
  return gb_shape_stroke (track->path, share * track->width / 2);
}

GbShape
gb_track_get_outline (const GbGizmo *gizmo)
{
  return gb_track_get_band ((const GbTrack *) gizmo, 1);
}

gboolean
gb_track_take (const GbTrack *track, GbBallId ball, double end, double speed, GbEffects *effects)
{
  GbVec position = GB_EFFECT (effects, see_ball, ball).position;
  GbVec from_end = gb_frame_undo (gb_track_locate (track, end, effects), position);

  if (!GB_EFFECT (effects, hold_ball, ball, position, track->gizmo.layer))
    return FALSE;
  *GB_EFFECT (effects, get_carriage, ball) = (GbCarriage){ end + from_end.x, speed, from_end.y };
  return TRUE;
}

void
gb_track_carry (const GbTrack *track, GbBallId ball, int layer, GbEffects *effects)
{
  GbCarriage *carriage = GB_EFFECT (effects, get_carriage, ball);
  double step = carriage->speed * GB_TICK_SECONDS;
  carriage->distance += step;
  carriage->aside *= CENTRING_LENGTH / (CENTRING_LENGTH + fabs (step));
  GB_EFFECT (effects, hold_ball, ball,
             gb_frame_apply (gb_track_locate (track, carriage->distance, effects),
                             gb_vec (0, carriage->aside)),
             layer);
}

void
gb_track_release (const GbTrack *track, GbBallId ball, GbEffects *effects)
{
  GbCarriage carriage = *GB_EFFECT (effects, get_carriage, ball);

  GB_EFFECT (
    effects, release_ball, ball,
    gb_vec_scale (gb_track_locate (track, carriage.distance, effects).axis, carriage.speed));
}

gboolean
gb_track_tick (const GbTrack *track, const GbState *state,
               void (*advance) (const GbTrack *track, GbBallId ball, GbEffects *effects),
               GbEffects *effects)
{
  GbBallId next;

  for (GbBallId ball = state->first_held; ball != GB_BALL_NONE; ball = next) {
    next = GB_EFFECT (effects, get_next_held, ball);
    advance (track, ball, effects);
  }
  return state->first_held != GB_BALL_NONE;
}
