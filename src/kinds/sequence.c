#include "kinds/outlets.h"

typedef struct {
  GbOutlets outlets;
  gboolean wraps;
} Sequence;

typedef struct {
  GbState base;
  int latest; /* from 1, or 0 before the first */
} SequenceState;

enum {
  ACTION_NEXT,
  ACTION_RESET
};

static const GbTerm events[] = { GB_EVENTS_OUTLETS, { 0 } };

static const GbTerm actions[] = {
  [ACTION_NEXT] = { "next", N_ ("give the next") },
  [ACTION_RESET] = { "reset", N_ ("reset") },
  { 0 },
};

static const GbProperty properties[] = {
  GB_PROPERTIES_BADGE,
  GB_PROPERTY_OUTLETS,
  { "wrap", N_ ("Wraps"), N_ ("Whether the first follows the last; if not, it waits to be reset"),
    .type = GB_VALUE_SWITCH, GB_SECTION_RULES, offsetof (Sequence, wraps), .initial = TRUE },
  { 0 },
};

/* A flight of stairs. */
static void
sequence_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  gb_badge_add_plate (look);
  for (int step = 0; step < 3; step++) {
    GbBox bar = { { 0.22 + 0.2 * step, 0.58 - 0.17 * step }, { 0.38 + 0.2 * step, 0.76 } };

    gb_look_add (look, GB_ROLE_LIGHT, gb_shape_box (bar, 0.04));
  }
}

static void
sequence_act (const GbGizmo *gizmo, GbState *state, guint action, double value, GbEffects *effects)
{
  const Sequence *sequence = (const Sequence *) gizmo;
  SequenceState *self = (SequenceState *) state;

  if (action == ACTION_RESET || (self->latest >= sequence->outlets.count && sequence->wraps))
    self->latest = 0;
  if (action == ACTION_NEXT && self->latest < sequence->outlets.count)
    GB_EFFECT (effects, emit, (guint) self->latest++);
}

static double
sequence_value (const GbGizmo *gizmo, const GbState *state)
{
  return ((const SequenceState *) state)->latest;
}

const GbKind gb_kind_sequence = {
  .schema = { GB_RECORD_GIZMO, "sequence", N_ ("Sequence"),
              N_ ("Raises its numbered events in turn, one for each trigger; its value is the "
                  "latest"),
              sizeof (Sequence), properties },
  GB_KIND_BADGE (0),
  .hue = GB_HUE_BLUE,
  .events = events,
  .actions = actions,
  .look = sequence_look,
  .count_events = gb_outlets_count,
  .waits = gb_always_waits,
  .state_size = sizeof (SequenceState),
  .act = sequence_act,
  .value = sequence_value,
};
