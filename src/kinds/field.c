#include "geometry/trig.h"
#include "kinds/power.h"

/* Nearer the centre than this a magnet's pull fades, so that a ball can settle there. */
#define CORE_RADIUS 0.25

typedef enum {
  MODE_FAN,
  MODE_MAGNET,
  MODE_REPULSOR
} Mode;

typedef struct {
  GbSized sized;
  Mode mode;
  double strength;
  gboolean on, follows_pointer;
} Field;

static const GbTerm events[] = { [GB_EVENT_HIT] = { "hit", N_ ("is entered") }, { 0 } };
static const GbTerm actions[] = { GB_ACTIONS_ON_OFF, { 0 } };

static const GbTerm modes[] = {
  [MODE_FAN] = { "fan", N_ ("Fan") },
  [MODE_MAGNET] = { "magnet", N_ ("Magnet") },
  [MODE_REPULSOR] = { "repulsor", N_ ("Repulsor") },
  { 0 },
};

static const GbPreset presets[] = {
  { N_ ("Fan"), N_ ("Blows balls along"), { { "width", "2" } } },
  { N_ ("Magnet"),
    N_ ("Pulls balls toward its centre"),
    { { "mode", "magnet" }, { "strength", "100" } } },
  { N_ ("Repulsor"),
    N_ ("Pushes balls away from its centre"),
    { { "mode", "repulsor" }, { "strength", "100" } } },
  { 0 },
};

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,
  GB_PROPERTY_ORIENTATION,
  GB_PROPERTIES_USUAL_SIZE (0.5, 4, 4),
  { "mode", N_ ("Mode"),
    N_ ("A fan blows upward through its whole box; the others work within a circle, and fade "
        "toward its rim"),
    .type = GB_VALUE_CHOICE, GB_SECTION_MOTION, offsetof (Field, mode), .choices = modes,
    .fixed = TRUE },
  { "strength", N_ ("Strength"), N_ ("The most that it accelerates a ball"), N_ ("L/s²"),
    GB_VALUE_NUMBER, GB_SECTION_MOTION, offsetof (Field, strength), .max = 2000, .initial = 40 },
  { "on", N_ ("On"), N_ ("Whether it is working"), .type = GB_VALUE_SWITCH, GB_SECTION_MOTION,
    offsetof (Field, on), .initial = TRUE, .setters = { "off", "on" } },
  { "followsPointer", N_ ("Follows the pointer"),
    N_ ("Whether its centre stays under the pointer in play"), .type = GB_VALUE_SWITCH,
    GB_SECTION_MOTION, offsetof (Field, follows_pointer), .fixed = TRUE },
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

static GbVec
get_centre (const GbGizmo *gizmo)
{
  return gb_box_centre (gb_sized_get_box (gizmo));
}

static double
get_reach (const GbGizmo *gizmo)
{
  return MIN (get_centre (gizmo).x, get_centre (gizmo).y);
}

static GbShape
field_outline (const GbGizmo *gizmo)
{
  if (((const Field *) gizmo)->mode == MODE_FAN)
    return gb_sized_get_outline (gizmo);
  return gb_shape_circle (get_centre (gizmo), get_reach (gizmo));
}

static void
add_arrow (GbLook *look, GbRole role, GbVec at, GbVec direction, double size)
{
  GbVec tail = gb_vec_step (at, direction, -0.9 * size), side = gb_vec_perp (direction);

  gb_look_add (look, role,
               gb_shape_triangle (gb_vec_step (at, direction, size),
                                  gb_vec_step (tail, side, 0.5 * size),
                                  gb_vec_step (tail, side, -0.5 * size), 0.1 * size));
}

static void
add_fan (GbLook *look, GbBox box, GbRole role, double size)
{
  GbBox housing = { { 0, box.max.y - 1.5 * size }, box.max };

  gb_look_add (look, GB_ROLE_PANEL, gb_shape_box (housing, 0.5 * size));
  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 2; column++)
      add_arrow (look, role,
                 gb_vec (box.max.x * (0.3 + 0.4 * column), housing.min.y * (0.2 + 0.3 * row)),
                 gb_vec (0, -1), size);
}

static void
field_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  Mode mode = ((const Field *) gizmo)->mode;
  GbRole role = gb_power_is_on (state) ? GB_ROLE_BODY : GB_ROLE_FAINT;
  GbVec centre = get_centre (gizmo);
  double reach = get_reach (gizmo), size = MIN (0.16 * reach, 0.25);

  gb_look_add (look, GB_ROLE_FAINT, field_outline (gizmo));
  if (mode == MODE_FAN) {
    add_fan (look, gb_sized_get_box (gizmo), role, size);
    return;
  }
  gb_look_add (look, GB_ROLE_FAINT, gb_shape_circle (centre, 0.45 * reach));
  gb_look_add (look, role, gb_shape_circle (centre, size));
  for (int degrees = 30; degrees < 360; degrees += 60)
    add_arrow (look, role, gb_vec_step (centre, gb_direction (degrees), 0.72 * reach),
               gb_direction (mode == MODE_MAGNET ? degrees + 180 : degrees), size);
}

static void
field_start (const GbGizmo *gizmo, GbState *state)
{
  ((GbPowerState *) state)->on = ((const Field *) gizmo)->on;
}

static gboolean
field_tick (const GbGizmo *gizmo, GbState *state, GbEffects *effects)
{
  if (!((const Field *) gizmo)->follows_pointer)
    return FALSE;
  state->pose.shift =
    gb_vec_sub (GB_EFFECT (effects, get_pointer),
                gb_frame_apply (GB_EFFECT (effects, get_frame), get_centre (gizmo)));
  return TRUE;
}

static GbVec
field_force (const GbGizmo *gizmo, const GbState *state, GbVec position)
{
  const Field *field = (const Field *) gizmo;
  GbVec outward = gb_vec_sub (position, get_centre (gizmo));
  double distance = gb_vec_length (outward);
  double strength = gb_power_is_on (state) ? field->strength : 0;

  if (field->mode == MODE_FAN)
    return gb_vec (0, -strength);
  strength *= MAX (0, 1 - distance / get_reach (gizmo));
  if (field->mode == MODE_MAGNET)
    return gb_vec_scale (outward, -strength / MAX (distance, CORE_RADIUS));
  return gb_vec_scale (gb_vec_unit (outward), strength);
}

static void
field_report (GbGizmo *copy, const GbState *state)
{
  ((Field *) copy)->on = gb_power_is_on (state);
}

const GbKind gb_kind_field = {
  /* Translators: a field of force. */
  .schema = { GB_RECORD_GIZMO, "field", N_ ("Field"),
              N_ ("Blows, pulls or pushes the balls that are in it"), sizeof (Field), properties },
  .category = GB_CATEGORY_MACHINES,
  .traits = GB_TRAIT_SENSOR | GB_TRAIT_MOVES | GB_TRAIT_ANIMATED | GB_TRAIT_DRAGGED_OUT,
  .hue = GB_HUE_BLUE,
  .events = events,
  .actions = actions,
  .presets = presets,
  .box = gb_sized_get_box,
  .outline = field_outline,
  .look = field_look,
  .state_size = sizeof (GbPowerState),
  .start = field_start,
  .tick = field_tick,
  .act = gb_power_act,
  .force = field_force,
  .report = field_report,
};
