#include "kinds/badge.h"

typedef struct {
  GbGizmo gizmo;
  double seconds;
  gboolean repeats, running;
} Timer;

typedef struct {
  GbState base;
  int ticks_left;
  gboolean running;
} TimerState;

enum {
  EVENT_EXPIRED
};
enum {
  ACTION_START,
  ACTION_STOP,
  ACTION_RESUME,
  ACTION_RESET
};

static const GbTerm events[] = { [EVENT_EXPIRED] = { "expired", N_ ("runs out") }, { 0 } };

static const GbTerm actions[] = {
  [ACTION_START] = { "start", N_ ("start from the top") },
  [ACTION_STOP] = { "stop", N_ ("stop") },
  [ACTION_RESUME] = { "resume", N_ ("resume") },
  [ACTION_RESET] = { "reset", N_ ("stop and rewind") },
  { 0 },
};

static const GbProperty properties[] = {
  GB_PROPERTIES_BADGE,
  { "seconds", N_ ("Time"), N_ ("How long it runs"), N_ ("s"), GB_VALUE_NUMBER, GB_SECTION_RULES,
    offsetof (Timer, seconds), .max = GB_MAX_SECONDS, .initial = 5 },
  { "repeat", N_ ("Repeats"), N_ ("Whether it starts again when it runs out"),
    .type = GB_VALUE_SWITCH, GB_SECTION_RULES, offsetof (Timer, repeats) },
  { "running", N_ ("Running"), N_ ("Whether it is counting down"), .type = GB_VALUE_SWITCH,
    GB_SECTION_RULES, offsetof (Timer, running), .setters = { "stop", "resume" } },
  { 0 },
};

/* A stopwatch. */
static void
timer_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  GbVec centre = gb_vec (0.5, 0.55);

  gb_badge_add_plate (look);
  gb_look_add (look, GB_ROLE_LIGHT,
               gb_shape_capsule (gb_vec (0.43, 0.22), gb_vec (0.57, 0.22), 0.035));
  gb_look_add (look, GB_ROLE_LIGHT, gb_shape_circle (centre, 0.26));
  gb_look_add (look, GB_ROLE_DARK, gb_shape_capsule (centre, gb_vec (0.5, 0.38), 0.03));
  gb_look_add (look, GB_ROLE_DARK, gb_shape_capsule (centre, gb_vec (0.61, 0.62), 0.03));
}

static int
get_period_ticks (const GbGizmo *gizmo)
{
  return MAX (1, (int) gb_seconds_to_ticks (((const Timer *) gizmo)->seconds));
}

static void
timer_start (const GbGizmo *gizmo, GbState *state)
{
  TimerState *self = (TimerState *) state;

  self->ticks_left = get_period_ticks (gizmo);
  self->running = ((const Timer *) gizmo)->running;
}

static gboolean
timer_tick (const GbGizmo *gizmo, GbState *state, GbEffects *effects)
{
  TimerState *self = (TimerState *) state;

  if (self->running && --self->ticks_left == 0) {
    self->running = ((const Timer *) gizmo)->repeats;
    if (self->running)
      self->ticks_left = get_period_ticks (gizmo);
    GB_EFFECT (effects, emit, EVENT_EXPIRED);
  }
  return self->running;
}

static void
timer_act (const GbGizmo *gizmo, GbState *state, guint action, double value, GbEffects *effects)
{
  TimerState *self = (TimerState *) state;

  if (action == ACTION_START || action == ACTION_RESET)
    self->ticks_left = get_period_ticks (gizmo);
  self->running = (action == ACTION_START || action == ACTION_RESUME) && self->ticks_left > 0;
}

/* Rounded up, so that a countdown shows 0 only when it is over. */
static double
timer_value (const GbGizmo *gizmo, const GbState *state)
{
  int seconds =
    (((const TimerState *) state)->ticks_left + GB_TICKS_PER_SECOND - 1) / GB_TICKS_PER_SECOND;

  return seconds;
}

static void
timer_report (GbGizmo *copy, const GbState *state)
{
  ((Timer *) copy)->running = ((const TimerState *) state)->running;
}

static gboolean
timer_waits (const GbGizmo *gizmo)
{
  return !((const Timer *) gizmo)->running;
}

const GbKind gb_kind_timer = {
  .schema = { GB_RECORD_GIZMO, "timer", N_ ("Timer"),
              N_ ("Counts down once or over and over; its value is the whole seconds left"),
              sizeof (Timer), properties },
  GB_KIND_BADGE (0),
  .hue = GB_HUE_ORANGE,
  .events = events,
  .actions = actions,
  .look = timer_look,
  .waits = timer_waits,
  .state_size = sizeof (TimerState),
  .start = timer_start,
  .tick = timer_tick,
  .act = timer_act,
  .value = timer_value,
  .report = timer_report,
};
