#include "kinds/track.h"

/* The cosine of the widest angle to the ramp at which a ball still goes up it. */
#define LEAST_AIM 0.5

#define N_ARROWS 3

typedef struct {
  GbTrack track;
  double climb;
  double exit_speed;
} Ramp;

enum {
  EVENT_ENTERED = GB_EVENT_HIT + 1,
  EVENT_COMPLETED,
  EVENT_ROLLED_BACK
};

static const GbTerm events[] = {
  [GB_EVENT_HIT] = { "hit", N_ ("is touched at its mouth") },
  [EVENT_ENTERED] = { "entered", N_ ("is entered") },
  [EVENT_COMPLETED] = { "completed", N_ ("is completed") },
  [EVENT_ROLLED_BACK] = { "rolledBack", N_ ("lets a ball roll back") },
  { 0 },
};

static const GbProperty properties[] = {
  GB_PROPERTIES_TRACK ("0.5 4.5, 0.5 2 180, 3.5 2, 3.5 4.5"),
  /* Translators: “Climb” is a noun: how steep a ramp is. */
  { "climb", N_ ("Climb"), N_ ("How hard its slope pulls a ball back toward the mouth"),
    N_ ("L/s²"), GB_VALUE_NUMBER, GB_SECTION_MOTION, offsetof (Ramp, climb), .min = -1000,
    .max = 1000, .initial = 5 },
  { "exitSpeed", N_ ("Exit speed"), N_ ("The most speed that a ball keeps as it drops off the end"),
    N_ ("L/s"), GB_VALUE_NUMBER, GB_SECTION_MOTION, offsetof (Ramp, exit_speed),
    .max = GB_MAX_SPEED, .initial = 8 },
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

/* A line across the mouth, which stops short of the rails. */
static GbShape
get_sill (const GbTrack *track, double radius)
{
  GbFrame mouth = gb_track_get_place (track, 0);
  double half = 0.3 * track->width;

  return gb_shape_capsule (gb_frame_apply (mouth, gb_vec (0, -half)),
                           gb_frame_apply (mouth, gb_vec (0, half)), radius);
}

static guint
ramp_parts (const GbGizmo *gizmo, GbPart parts[GB_MAX_PARTS])
{
  parts[0] = (GbPart){ get_sill ((const GbTrack *) gizmo, 0), GB_PART_SENSOR };
  return 1;
}

static void
ramp_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  const GbTrack *track = (const GbTrack *) gizmo;
  double length = gb_track_get_length (track), size = 0.22 * track->width;

  gb_look_add (look, GB_ROLE_RAILS, gb_track_get_outline (gizmo));
  gb_look_add (look, GB_ROLE_BODY, get_sill (track, 0.05));
  for (int i = 1; i <= N_ARROWS; i++) {
    GbFrame place = gb_track_get_place (track, MIN (2.5 * size * i, length));

    gb_look_add (look, GB_ROLE_BODY,
                 gb_shape_triangle (gb_frame_apply (place, gb_vec (size, 0)),
                                    gb_frame_apply (place, gb_vec (-size / 2, size)),
                                    gb_frame_apply (place, gb_vec (-size / 2, -size)), 0));
  }
  gb_look_add (look, GB_ROLE_FAINT,
               gb_shape_circle (gb_track_get_place (track, length).origin, 1.5 * size));
}

static void
ramp_hit (const GbGizmo *gizmo, GbState *state, GbHit hit, GbEffects *effects)
{
  const GbTrack *track = (const GbTrack *) gizmo;
  GbVec velocity = GB_EFFECT (effects, see_ball, hit.ball).velocity;
  double speed = gb_vec_dot (velocity, gb_track_locate (track, 0, effects).axis);

  if (speed > LEAST_AIM * gb_vec_length (velocity)
      && gb_track_take (track, hit.ball, 0, speed, effects))
    GB_EFFECT (effects, emit, EVENT_ENTERED);
}

/* There is no friction, so a ball cannot settle in a dip: what rolled in can always roll out. */
static void
roll (const GbTrack *track, GbBallId ball, GbEffects *effects)
{
  const Ramp *ramp = (const Ramp *) track;
  GbCarriage *carriage = GB_EFFECT (effects, get_carriage, ball);
  GbVec onward = gb_track_locate (track, carriage->distance, effects).axis;
  double pull = gb_vec_dot (GB_EFFECT (effects, get_gravity), onward) - ramp->climb;

  carriage->speed = CLAMP (carriage->speed + pull * GB_TICK_SECONDS, -GB_MAX_SPEED, GB_MAX_SPEED);
  gb_track_carry (track, ball, MIN (track->gizmo.layer + 1, GB_LAYERS - 1), effects);
  if (carriage->distance >= gb_track_get_length (track)) {
    carriage->speed = MIN (carriage->speed, ramp->exit_speed);
    gb_track_release (track, ball, effects);
    GB_EFFECT (effects, emit, EVENT_COMPLETED);
  } else if (carriage->distance <= 0 && carriage->speed <= 0) {
    gb_track_release (track, ball, effects);
    GB_EFFECT (effects, emit, EVENT_ROLLED_BACK);
  }
}

static gboolean
ramp_tick (const GbGizmo *gizmo, GbState *state, GbEffects *effects)
{
  return gb_track_tick ((const GbTrack *) gizmo, state, roll, effects);
}

const GbKind gb_kind_ramp = {
  .schema = { GB_RECORD_GIZMO, "ramp", N_ ("Ramp"),
              N_ ("Carries a ball that is fast enough over the table, from its first point to its "
                  "last"),
              sizeof (Ramp), properties },
  .category = GB_CATEGORY_PINBALL,
  .traits = GB_TRAIT_SENSOR | GB_TRAIT_OVERHEAD | GB_TRAIT_MAY_TAKE_BALLS | GB_TRAIT_DRAWN,
  .hue = GB_HUE_BLUE,
  .noises = { .events[EVENT_ENTERED] = GB_NOISE_WHOOSH },
  .events = events,
  .actions = gb_flash_actions,
  .box = gb_outline_get_box,
  .outline = gb_track_get_outline,
  .look = ramp_look,
  .mirror = gb_mirror_path,
  .parts = ramp_parts,
  .state_size = sizeof (GbState),
  .tick = ramp_tick,
  .hit = ramp_hit,
};
