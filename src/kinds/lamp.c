#include "kinds/power.h"

#define BLINK_TICKS (GB_TICKS_PER_SECOND / 5)

typedef enum {
  SHAPE_ROUND,
  SHAPE_SQUARE,
  SHAPE_ARROW
} Shape;

typedef struct {
  GbSized sized;
  Shape shape;
  gboolean on, blinking;
} Lamp;

typedef struct {
  GbPowerState power;
  gboolean blinking;
  int phase_ticks; /* it is dark in the second half of a blink */
} LampState;

enum {
  ACTION_BLINK = GB_N_POWER_ACTIONS
};

static const GbTerm events[] = {
  GB_EVENTS_ON_OFF,
  { 0 },
};

static const GbTerm actions[] = {
  GB_ACTIONS_ON_OFF, [ACTION_BLINK] = { "blink", N_ ("blink") }, { 0 }
};

static const GbTerm shapes[] = {
  [SHAPE_ROUND] = { "round", N_ ("Round") },
  [SHAPE_SQUARE] = { "square", N_ ("Square") },
  [SHAPE_ARROW] = { "arrow", N_ ("Arrow") },
  { 0 },
};

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,
  GB_PROPERTY_ORIENTATION,
  GB_PROPERTIES_SIZE (0.2),
  { "shape", N_ ("Shape"), N_ ("The form of its lens"), .type = GB_VALUE_CHOICE, GB_SECTION_PLACE,
    offsetof (Lamp, shape), .choices = shapes },
  { "on", N_ ("On"), N_ ("Whether it is lit"), .type = GB_VALUE_SWITCH, GB_SECTION_RULES,
    offsetof (Lamp, on), .setters = { "off", "on" } },
  { "blinking", N_ ("Blinking"), N_ ("Whether it blinks while it is on"), .type = GB_VALUE_SWITCH,
    GB_SECTION_RULES, offsetof (Lamp, blinking), .setters = { "on", "blink" } },
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

/* The inset is a share of the shorter side, below a half. */
static GbShape
get_lens (const GbGizmo *gizmo, double inset)
{
  GbBox whole = gb_sized_get_box (gizmo);
  double side = MIN (whole.max.x, whole.max.y);
  GbBox box = gb_box_grow (whole, -inset * side);
  double radius = (0.5 - inset) * side;
  GbBox core = gb_box_grow (box, -radius);
  double sag = 0.33 * inset * side; /* keeps nested arrows about one centre */

  switch (((const Lamp *) gizmo)->shape) {
  case SHAPE_SQUARE:
    return gb_shape_box (box, 0.35 * radius);
  case SHAPE_ARROW:
    box = gb_box_grow (box, -0.2 * radius);
    return gb_shape_triangle (gb_vec (whole.max.x / 2, box.min.y + sag),
                              gb_vec (box.max.x, box.max.y + sag),
                              gb_vec (box.min.x, box.max.y + sag), 0.2 * radius);
  default:
    return whole.max.x == whole.max.y ? gb_shape_circle (core.min, radius)
                                      : gb_shape_capsule (core.min, core.max, radius);
  }
}

static GbShape
lamp_outline (const GbGizmo *gizmo)
{
  return get_lens (gizmo, 0);
}

static void
lamp_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  gboolean shining =
    gb_power_is_on (state) && ((const LampState *) state)->phase_ticks < BLINK_TICKS;

  gb_look_add (look, shining ? GB_ROLE_LIT : GB_ROLE_UNLIT, get_lens (gizmo, 0.06));
}

static void
lamp_start (const GbGizmo *gizmo, GbState *state)
{
  LampState *self = (LampState *) state;

  self->power.on = ((const Lamp *) gizmo)->on;
  self->blinking = ((const Lamp *) gizmo)->blinking;
}

static gboolean
lamp_tick (const GbGizmo *gizmo, GbState *state, GbEffects *effects)
{
  LampState *self = (LampState *) state;

  if (!self->power.on || !self->blinking)
    return FALSE;
  self->phase_ticks = (self->phase_ticks + 1) % (2 * BLINK_TICKS);
  return TRUE;
}

static void
lamp_act (const GbGizmo *gizmo, GbState *state, guint action, double value, GbEffects *effects)
{
  LampState *self = (LampState *) state;

  self->blinking = action == ACTION_BLINK;
  self->phase_ticks = 0;
  gb_power_act_and_tell (state, self->blinking ? GB_POWER_ON : action, effects);
}

static void
lamp_report (GbGizmo *copy, const GbState *state)
{
  ((Lamp *) copy)->on = gb_power_is_on (state);
  ((Lamp *) copy)->blinking = ((const LampState *) state)->blinking;
}

const GbKind gb_kind_lamp = {
  .schema = { GB_RECORD_GIZMO, "lamp", N_ ("Lamp"),
              N_ ("A light set into the table; its value is 1 or 0"), sizeof (Lamp), properties },
  .category = GB_CATEGORY_PINBALL,
  .traits = GB_TRAIT_BODILESS | GB_TRAIT_ANIMATED,
  .hue = GB_HUE_YELLOW,
  .events = events,
  .actions = actions,
  .box = gb_sized_get_box,
  .outline = lamp_outline,
  .look = lamp_look,
  .waits = gb_always_waits,
  .state_size = sizeof (LampState),
  .start = lamp_start,
  .tick = lamp_tick,
  .act = lamp_act,
  .value = gb_power_get_value,
  .report = lamp_report,
};
