#include "kinds/badge.h"

#define MAX_INPUTS 32

typedef struct {
  GbGizmo gizmo;
  int n_inputs;
  gboolean resets_itself;
} AllOf;

typedef struct {
  GbState base;
  guint64 inputs; /* bit 0 is input 1 */
} AllOfState;

enum {
  EVENT_COMPLETE
};
enum {
  ACTION_SET,
  ACTION_CLEAR,
  ACTION_RESET
};

static const GbTerm events[] = { [EVENT_COMPLETE] = { "complete", N_ ("is complete") }, { 0 } };

static const GbTerm actions[] = {
  [ACTION_SET] = { "set", N_ ("set the input that the value numbers"), .takes_value = TRUE },
  [ACTION_CLEAR] = { "clear", N_ ("clear the input that the value numbers"), .takes_value = TRUE },
  [ACTION_RESET] = { "reset", N_ ("clear every input") },
  { 0 },
};

static const GbProperty properties[] = {
  GB_PROPERTIES_BADGE,
  /* Translators: the inputs of a logic gate. */
  { "inputs", N_ ("Inputs"), N_ ("How many there are; a wire’s value says which it means, from 1"),
    .type = GB_VALUE_WHOLE, GB_SECTION_RULES, offsetof (AllOf, n_inputs), .min = 1,
    .max = MAX_INPUTS, .initial = 3, .fixed = TRUE },
  { "autoReset", N_ ("Resets itself"),
    N_ ("Whether it clears its inputs as soon as it is complete"), .type = GB_VALUE_SWITCH,
    GB_SECTION_RULES, offsetof (AllOf, resets_itself), .initial = TRUE },
  { 0 },
};

/* Three inputs that join in one output. */
static void
all_of_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  GbVec output = gb_vec (0.68, 0.5);

  gb_badge_add_plate (look);
  for (int row = 0; row < 3; row++) {
    GbVec input = gb_vec (0.28, 0.28 + 0.22 * row);

    gb_look_add (look, GB_ROLE_LIGHT, gb_shape_capsule (input, output, 0.025));
    gb_look_add (look, GB_ROLE_LIGHT, gb_shape_circle (input, 0.075));
  }
  gb_look_add (look, GB_ROLE_GLOW, gb_shape_circle (output, 0.12));
}

static void
all_of_act (const GbGizmo *gizmo, GbState *state, guint action, double value, GbEffects *effects)
{
  const AllOf *all_of = (const AllOf *) gizmo;
  AllOfState *self = (AllOfState *) state;
  guint64 all = ((guint64) 1 << all_of->n_inputs) - 1;
  guint64 input = value >= 1 && value <= all_of->n_inputs ? (guint64) 1 << ((int) value - 1) : 0;

  if (action != ACTION_SET) {
    self->inputs &= action == ACTION_CLEAR ? ~input : 0;
    return;
  }
  if (self->inputs == all)
    return;
  self->inputs |= input;
  if (self->inputs != all)
    return;
  if (all_of->resets_itself)
    self->inputs = 0;
  GB_EFFECT (effects, emit, EVENT_COMPLETE);
}

static double
all_of_value (const GbGizmo *gizmo, const GbState *state)
{
  return __builtin_popcountll (((const AllOfState *) state)->inputs);
}

const GbKind gb_kind_all_of = {
  /* Translators: a logic part like an AND gate. */
  .schema = { GB_RECORD_GIZMO, "allOf", N_ ("All of"),
              N_ ("Waits until all its inputs are set, as for a bank of targets; its value is how "
                  "many are"),
              sizeof (AllOf), properties },
  GB_KIND_BADGE (0),
  .hue = GB_HUE_PURPLE,
  .events = events,
  .actions = actions,
  .look = all_of_look,
  .waits = gb_always_waits,
  .state_size = sizeof (AllOfState),
  .act = all_of_act,
  .value = all_of_value,
};
