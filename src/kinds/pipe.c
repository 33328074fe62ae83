#include "kinds/track.h"

/* The share of the width that is not wall. */
#define BORE 0.8

typedef struct {
  GbTrack track;
  double speed;
} Pipe;

enum {
  PART_TUBE,
  PART_FIRST_MOUTH,
  PART_LAST_MOUTH,
  N_PARTS
};

enum {
  EVENT_ENTERED = GB_EVENT_HIT + 1,
  EVENT_EXITED
};

static const GbTerm events[] = {
  [GB_EVENT_HIT] = { "hit", N_ ("is hit on the outside") },
  [EVENT_ENTERED] = { "entered", N_ ("takes a ball in") },
  [EVENT_EXITED] = { "exited", N_ ("lets a ball out") },
  { 0 },
};

static const GbProperty properties[] = {
  GB_PROPERTIES_TRACK ("0.5 0.75, 0.5 1.5 -90, 1.5 2.5, 3.25 2.5"),
  { "speed", N_ ("Speed"), N_ ("How fast balls travel through it and leave it"), N_ ("L/s"),
    GB_VALUE_NUMBER, GB_SECTION_MOTION, offsetof (Pipe, speed), .min = 0.1, .max = GB_MAX_SPEED,
    .initial = 10 },
  GB_PROPERTIES_MATERIAL (0.8),
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

/* A disc at an end of the path, moved outward; both measures are shares of half the width. */
static GbShape
get_disc (const GbTrack *track, guint mouth, double outward, double radius)
{
  double half = track->width / 2;
  double distance =
    mouth == PART_FIRST_MOUTH ? -outward * half : gb_track_get_length (track) + outward * half;

  return gb_shape_circle (gb_track_get_place (track, distance).origin, radius * half);
}

/* A mouth bulges a little from the round end of the tube, so a ball from ahead meets it first. */
static guint
pipe_parts (const GbGizmo *gizmo, GbPart parts[GB_MAX_PARTS])
{
  parts[PART_TUBE] = (GbPart){ gb_track_get_outline (gizmo), GB_PART_SOLID };
  for (guint part = PART_FIRST_MOUTH; part <= PART_LAST_MOUTH; part++)
    parts[part] = (GbPart){ get_disc ((const GbTrack *) gizmo, part, 0.3, 0.85), GB_PART_SENSOR };
  return N_PARTS;
}

static GbBox
pipe_box (const GbGizmo *gizmo)
{
  GbPart parts[GB_MAX_PARTS];
  GbBox box = GB_BOX_EMPTY;

  for (guint i = pipe_parts (gizmo, parts); i > 0; i--)
    box = gb_box_union (box, gb_shape_get_bounds (&parts[i - 1].shape, GB_FRAME_IDENTITY));
  return box;
}

static void
pipe_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  const GbTrack *track = (const GbTrack *) gizmo;

  gb_look_add (look, GB_ROLE_SOLID, gb_track_get_outline (gizmo));
  gb_look_add (look, GB_ROLE_CAP, gb_track_get_band (track, 0.15));
  for (guint part = PART_FIRST_MOUTH; part <= PART_LAST_MOUTH; part++)
    gb_look_add (look, GB_ROLE_HOLE, get_disc (track, part, 0, 1));
}

static void
pipe_hit (const GbGizmo *gizmo, GbState *state, GbHit hit, GbEffects *effects)
{
  const GbTrack *track = (const GbTrack *) gizmo;
  gboolean onward = hit.part == PART_FIRST_MOUTH;

  if (hit.part != PART_TUBE
      && gb_track_take (track, hit.ball, onward ? 0 : gb_track_get_length (track), onward ? 1 : -1,
                        effects))
    GB_EFFECT (effects, emit, EVENT_ENTERED);
}

/* A ball is let go only once it is clear of the tube, which is solid to it from then on. */
static void
convey (const GbTrack *track, GbBallId ball, GbEffects *effects)
{
  GbCarriage *carriage = GB_EFFECT (effects, get_carriage, ball);
  double clearance = track->width / 2 + GB_EFFECT (effects, see_ball, ball).radius;
  gboolean onward = carriage->speed > 0;

  carriage->speed = ((const Pipe *) track)->speed * (onward ? 1 : -1);
  gb_track_carry (track, ball, track->gizmo.layer, effects);
  if (onward ? carriage->distance > gb_track_get_length (track) + clearance
             : carriage->distance < -clearance) {
    gb_track_release (track, ball, effects);
    GB_EFFECT (effects, emit, EVENT_EXITED);
  }
}

static gboolean
pipe_tick (const GbGizmo *gizmo, GbState *state, GbEffects *effects)
{
  return gb_track_tick ((const GbTrack *) gizmo, state, convey, effects);
}

const GbKind gb_kind_pipe = {
  .schema = { GB_RECORD_GIZMO, "pipe", N_ ("Pipe"),
              N_ ("Carries balls from either mouth to the other at a steady speed"), sizeof (Pipe),
              properties },
  .category = GB_CATEGORY_MACHINES,
  .traits = GB_TRAIT_HOLDS_BALLS | GB_TRAIT_DRAWN,
  .hue = GB_HUE_GREEN,
  .noises = { .impact = GB_NOISE_KNOCK, .events[EVENT_ENTERED] = GB_NOISE_WHOOSH },
  .events = events,
  .actions = gb_flash_actions,
  .box = pipe_box,
  .outline = gb_track_get_outline,
  .look = pipe_look,
  .mirror = gb_mirror_path,
  .parts = pipe_parts,
  .state_size = sizeof (GbState),
  .tick = pipe_tick,
  .hit = pipe_hit,
};
