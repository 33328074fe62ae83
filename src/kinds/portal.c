#include "geometry/trig.h"
#include "kinds/common.h"

/* A ball goes through only once it is well over the rim. */
#define EYE_SHARE 0.5

typedef struct {
  GbGizmo gizmo;
  double radius;
  char *exit;
} Portal;

static const GbTerm events[] = { [GB_EVENT_HIT] = { "hit", N_ ("is entered") }, { 0 } };

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,
  GB_PROPERTY_RADIUS (offsetof (Portal, radius), 50, 0.5),
  { "exit", N_ ("Exit"), N_ ("The portal that balls come out of; with none, they pass over"),
    .type = GB_VALUE_REFERENCE, GB_SECTION_RULES, offsetof (Portal, exit),
    .referent_tag = "portal" },
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

static GbShape
get_disc (const GbGizmo *gizmo, double share)
{
  double radius = ((const Portal *) gizmo)->radius;

  return gb_shape_circle (gb_vec (radius, radius), share * radius);
}

static GbShape
portal_outline (const GbGizmo *gizmo)
{
  return get_disc (gizmo, 1);
}

static guint
portal_parts (const GbGizmo *gizmo, GbPart parts[GB_MAX_PARTS])
{
  parts[0] = (GbPart){ get_disc (gizmo, EYE_SHARE), GB_PART_SENSOR };
  return 1;
}

/* A whirlpool. */
static void
portal_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  double radius = ((const Portal *) gizmo)->radius;
  GbVec centre = gb_vec (radius, radius);

  gb_look_add (look, GB_ROLE_HOLE, get_disc (gizmo, 1));
  for (int degrees = 0; degrees < 360; degrees += 120)
    gb_look_add (look, GB_ROLE_LIGHT,
                 gb_shape_arc (gb_vec_step (centre, gb_direction (degrees), 0.7 * radius),
                               gb_vec_step (centre, gb_direction (degrees + 150), 0.2 * radius),
                               130, 0.065 * radius));
  gb_look_add (look, GB_ROLE_LIT, get_disc (gizmo, 0.2));
}

static void
portal_hit (const GbGizmo *gizmo, GbState *state, GbHit hit, GbEffects *effects)
{
  const char *name = ((const Portal *) gizmo)->exit;
  GbBallSighting ball = GB_EFFECT (effects, see_ball, hit.ball);
  GbFrame frame;
  const GbGizmo *far_end =
    gb_reference_is_empty (name) ? NULL : GB_EFFECT (effects, find_gizmo, name, &frame);

  if (far_end == NULL || gb_gizmo_get_kind (far_end) != gb_gizmo_get_kind (gizmo))
    return;
  ball.position = gb_frame_apply (frame, gb_box_centre (gb_outline_get_box (far_end)));
  ball.layer = far_end->layer;
  GB_EFFECT (effects, move_ball, hit.ball, ball, name);
}

const GbKind gb_kind_portal = {
  .schema = { GB_RECORD_GIZMO, "portal", N_ ("Portal"),
              N_ ("Sends balls to another portal, with the same velocity"), sizeof (Portal),
              properties },
  .category = GB_CATEGORY_MACHINES,
  .traits = GB_TRAIT_SENSOR,
  .hue = GB_HUE_PURPLE,
  .noises = { .events[GB_EVENT_HIT] = GB_NOISE_WARP },
  .events = events,
  .actions = gb_flash_actions,
  .box = gb_outline_get_box,
  .outline = portal_outline,
  .look = portal_look,
  .parts = portal_parts,
  .state_size = sizeof (GbState),
  .hit = portal_hit,
};
