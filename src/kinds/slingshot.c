#include "kinds/kicker.h"

#define POST_RADIUS 0.2

/* The band stands proud of the body, so that a ball meets it first. */
#define BAND_RADIUS (POST_RADIUS + 0.03)

typedef struct {
  GbKicker kicker;
  GbPath *path;
  double threshold_speed;
} Slingshot;

enum {
  PART_BAND,
  PART_BODY,
  N_PARTS
};

static const GbTerm events[] = { [GB_EVENT_HIT] = { "hit", N_ ("is hit on its band") }, { 0 } };

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,
  GB_PROPERTY_ORIENTATION,
  GB_PROPERTY_POINTS (offsetof (Slingshot, path), "0.25 0.25, 1.75 2.75, 0.25 2"),
  GB_PROPERTIES_KICK (12),
  { "threshold", N_ ("Threshold"), N_ ("A ball that arrives more slowly is not kicked"), N_ ("L/s"),
    GB_VALUE_NUMBER, GB_SECTION_MOTION, offsetof (Slingshot, threshold_speed), .max = GB_MAX_SPEED,
    .initial = 2 },
  GB_PROPERTIES_MATERIAL (0.6),
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

static const GbPreset presets[] = {
  { N_ ("Left slingshot"), N_ ("Kicks balls up and to the right"), { { NULL } } },
  { N_ ("Right slingshot"),
    N_ ("Kicks balls up and to the left"),
    { { "points", "1.75 0.25, 0.25 2.75, 1.75 2" } } },
  { 0 },
};

static GbShape
get_body (const GbGizmo *gizmo, double radius)
{
  GbShape body = gb_shape_fill (((const Slingshot *) gizmo)->path);

  body.radius = radius;
  return body;
}

static GbShape
get_band (const GbGizmo *gizmo, double radius)
{
  const GbVertex *ends = ((const Slingshot *) gizmo)->path->vertices;

  return gb_shape_arc (ends[0].point, ends[1].point, ends[0].bend_degrees, radius);
}

static GbShape
slingshot_outline (const GbGizmo *gizmo)
{
  return get_body (gizmo, BAND_RADIUS);
}

static guint
slingshot_parts (const GbGizmo *gizmo, GbPart parts[GB_MAX_PARTS])
{
  parts[PART_BAND] = (GbPart){ get_band (gizmo, BAND_RADIUS), GB_PART_SOLID };
  parts[PART_BODY] = (GbPart){ get_body (gizmo, POST_RADIUS), GB_PART_SOLID };
  return N_PARTS;
}

static void
slingshot_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  const GbVertex *ends = ((const Slingshot *) gizmo)->path->vertices;
  gboolean lit = gb_kicker_is_lit (state);

  gb_look_add (look, GB_ROLE_SOLID, get_body (gizmo, POST_RADIUS));
  gb_look_add (look, lit ? GB_ROLE_LIT : GB_ROLE_MARK, get_band (gizmo, BAND_RADIUS));
  if (!lit)
    gb_look_add (look, GB_ROLE_GLOW, get_band (gizmo, BAND_RADIUS - 0.05));
  for (int end = 0; end < 2; end++)
    gb_look_add (look, GB_ROLE_DARK, gb_shape_circle (ends[end].point, 0.07));
}

static void
slingshot_hit (const GbGizmo *gizmo, GbState *state, GbHit hit, GbEffects *effects)
{
  if (hit.part == PART_BAND && hit.speed >= ((const Slingshot *) gizmo)->threshold_speed)
    gb_kicker_kick (gizmo, state, hit, effects);
}

const GbKind gb_kind_slingshot = {
  .schema = { GB_RECORD_GIZMO, "slingshot", N_ ("Slingshot"),
              N_ ("A bumper whose first side is a band that kicks balls away"), sizeof (Slingshot),
              properties },
  .category = GB_CATEGORY_PINBALL,
  .traits = GB_TRAIT_ANIMATED,
  .hue = GB_HUE_GREEN,
  .noises = { .impact = GB_NOISE_RUBBER, .events[GB_EVENT_HIT] = GB_NOISE_SLING },
  .events = events,
  .actions = gb_flash_actions,
  .presets = presets,
  .box = gb_outline_get_box,
  .outline = slingshot_outline,
  .look = slingshot_look,
  .mirror = gb_mirror_path,
  .parts = slingshot_parts,
  .state_size = sizeof (GbKickerState),
  .tick = gb_kicker_tick,
  .hit = slingshot_hit,
};
