#include "kinds/badge.h"

typedef struct {
  GbGizmo gizmo;
  int start, goal;
  gboolean wraps;
} Counter;

typedef struct {
  GbState base;
  gint64 count;
} CounterState;

enum {
  EVENT_REACHED,
  EVENT_CHANGED
};
enum {
  ACTION_ADD,
  ACTION_SET,
  ACTION_RESET
};

static const GbTerm events[] = {
  [EVENT_REACHED] = { "reached", N_ ("reaches its goal") },
  [EVENT_CHANGED] = { "changed", N_ ("changes") },
  { 0 },
};

static const GbTerm actions[] = {
  [ACTION_ADD] = { "add", N_ ("add the value"), .takes_value = TRUE },
  [ACTION_SET] = { "set", N_ ("set to the value"), .takes_value = TRUE },
  [ACTION_RESET] = { "reset", N_ ("reset") },
  { 0 },
};

static const GbProperty properties[] = {
  GB_PROPERTIES_BADGE,
  /* Translators: “Start” is the first value of a counter. */
  { "start", N_ ("Start"), N_ ("The count that it begins with and is reset to"),
    .type = GB_VALUE_WHOLE, GB_SECTION_RULES, offsetof (Counter, start), .min = -GB_MAX_VALUE,
    .max = GB_MAX_VALUE },
  { "goal", N_ ("Goal"),
    N_ ("Below the start to count down, and the same as the start for no goal"),
    .type = GB_VALUE_WHOLE, GB_SECTION_RULES, offsetof (Counter, goal), .min = -GB_MAX_VALUE,
    .max = GB_MAX_VALUE, .initial = 3 },
  /* Translators: “Wraps” is a switch: it starts over when it reaches the end. */
  { "wrap", N_ ("Wraps"), N_ ("Whether it goes back to the start at its goal, keeping any surplus"),
    .type = GB_VALUE_SWITCH, GB_SECTION_RULES, offsetof (Counter, wraps) },
  { 0 },
};

/* Tally marks. */
static void
counter_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  gb_badge_add_plate (look);
  for (int mark = 0; mark < 4; mark++) {
    double x = 0.305 + 0.13 * mark;

    gb_look_add (look, GB_ROLE_LIGHT, gb_shape_capsule (gb_vec (x, 0.28), gb_vec (x, 0.72), 0.032));
  }
  gb_look_add (look, GB_ROLE_GLOW,
               gb_shape_capsule (gb_vec (0.21, 0.63), gb_vec (0.79, 0.37), 0.032));
}

static void
counter_start (const GbGizmo *gizmo, GbState *state)
{
  ((CounterState *) state)->count = ((const Counter *) gizmo)->start;
}

static gboolean
is_at_goal (const Counter *counter, gint64 count)
{
  if (counter->goal == counter->start)
    return FALSE;
  return counter->goal > counter->start ? count >= counter->goal : count <= counter->goal;
}

static void
counter_act (const GbGizmo *gizmo, GbState *state, guint action, double value, GbEffects *effects)
{
  const Counter *counter = (const Counter *) gizmo;
  CounterState *self = (CounterState *) state;
  gint64 before = self->count;
  gint64 count = action == ACTION_RESET ? counter->start : (gint64) value;
  gboolean reached;

  if (action == ACTION_ADD)
    count = CLAMP (before + count, (gint64) -GB_MAX_VALUE, (gint64) GB_MAX_VALUE);
  reached = is_at_goal (counter, count) && !is_at_goal (counter, before);
  if (reached && counter->wraps)
    count = counter->start + (count - counter->start) % (counter->goal - counter->start);

  self->count = count;
  if (count != before)
    GB_EFFECT (effects, emit, EVENT_CHANGED);
  if (reached)
    GB_EFFECT (effects, emit, EVENT_REACHED);
}

static double
counter_value (const GbGizmo *gizmo, const GbState *state)
{
  return (double) ((const CounterState *) state)->count;
}

const GbKind gb_kind_counter = {
  .schema = { GB_RECORD_GIZMO, "counter", N_ ("Counter"),
              N_ ("Counts in whole numbers toward a goal; its value is the count"),
              sizeof (Counter), properties },
  GB_KIND_BADGE (0),
  .hue = GB_HUE_GREEN,
  .events = events,
  .actions = actions,
  .look = counter_look,
  .waits = gb_always_waits,
  .state_size = sizeof (CounterState),
  .start = counter_start,
  .act = counter_act,
  .value = counter_value,
};
