#include "kinds/common.h"

typedef struct {
  GbSized sized;
  char *text;
} Button;

typedef struct {
  GbState base;
  gboolean pressed;
} ButtonState;

enum {
  EVENT_PRESSED,
  EVENT_RELEASED
};
enum {
  ACTION_TAP,
  ACTION_PRESS,
  ACTION_RELEASE
};

static const GbTerm events[] = {
  [EVENT_PRESSED] = { "pressed", N_ ("is pressed") },
  [EVENT_RELEASED] = { "released", N_ ("is released") },
  { 0 },
};

static const GbTerm actions[] = {
  [ACTION_TAP] = { "tap", N_ ("press and release") },
  [ACTION_PRESS] = { "press", N_ ("press") },
  [ACTION_RELEASE] = { "release", N_ ("release") },
  { 0 },
};

static const GbProperty properties[] = {
  GB_PROPERTIES_IDENTITY,
  { "text", N_ ("Text"),
    N_ ("Its caption, which may hold {score} and the like, as a display’s may"),
    .type = GB_VALUE_TEXT, .offset = offsetof (Button, text), .initial_text = "" },
  GB_PROPERTY_ORIENTATION,
  GB_PROPERTIES_USUAL_SIZE (0.5, 2, 1),
  GB_PROPERTIES_LAYER_AND_LOOK,
  { 0 },
};

/* A cap on a base, which it sinks into. */
static void
button_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  gboolean pressed = ((const ButtonState *) state)->pressed;
  GbBox base = gb_sized_get_box (gizmo), cap = base;
  double unit = MIN (1.5, MIN (base.max.x, base.max.y));
  double travel = 0.12 * unit;

  base.min.y += travel;
  if (pressed)
    cap = base;
  else
    cap.max.y -= travel;
  gb_look_add (look, GB_ROLE_HOLE, gb_shape_box (base, 0.22 * unit));
  gb_look_add (look, GB_ROLE_SOLID, gb_shape_box (cap, 0.22 * unit));
  look->label = (GbLabel){ ((const Button *) gizmo)->text, gb_box_grow (cap, -0.14 * unit),
                           GB_ROLE_GLOW, GB_ALIGN_CENTRE, "" };
}

static void
button_click (const GbGizmo *gizmo, GbState *state, gboolean pressed, GbEffects *effects)
{
  ButtonState *self = (ButtonState *) state;

  if (pressed != self->pressed)
    GB_EFFECT (effects, emit, pressed ? EVENT_PRESSED : EVENT_RELEASED);
  self->pressed = pressed;
}

static void
button_act (const GbGizmo *gizmo, GbState *state, guint action, double value, GbEffects *effects)
{
  if (action != ACTION_RELEASE)
    button_click (gizmo, state, TRUE, effects);
  if (action != ACTION_PRESS)
    button_click (gizmo, state, FALSE, effects);
}

const GbKind gb_kind_button = {
  .schema = { GB_RECORD_GIZMO, "button", N_ ("Button"),
              N_ ("Is pressed with the pointer; balls pass over it"), sizeof (Button), properties },
  .category = GB_CATEGORY_MACHINES,
  .traits = GB_TRAIT_BODILESS | GB_TRAIT_ANIMATED | GB_TRAIT_DRAGGED_OUT,
  .hue = GB_HUE_BLUE,
  .noises = { .events[EVENT_PRESSED] = GB_NOISE_LATCH },
  .events = events,
  .actions = actions,
  .press_action = ACTION_PRESS,
  .release_action = ACTION_RELEASE,
  .box = gb_sized_get_box,
  .outline = gb_sized_get_outline,
  .look = button_look,
  .state_size = sizeof (ButtonState),
  .act = button_act,
  .click = button_click,
};
