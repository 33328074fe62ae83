#include "sim/steps.h"

#include "sim/agents.h"
#include "sim/live.h"
#include "sim/triggers.h"

/* What a colour glides from or to in place of the theme's, which the simulation does not know. */
#define NEUTRAL_COLOUR 0xffa0a0a0U

static GbProgress
wait_out (const GbWorld *world, const GbStepPlan *plan, const GbStepRun *run)
{
  return world->ticks - run->start_tick >= plan->ticks ? GB_PROGRESS_DONE : GB_PROGRESS_BUSY;
}

static double
ease (GbEasing easing, double share)
{
  switch (easing) {
  case GB_EASING_SMOOTH:
    return share * share * (3 - 2 * share);
  case GB_EASING_IN:
    return share * share;
  case GB_EASING_OUT:
    return share * (2 - share);
  case GB_EASING_LINEAR:
    break;
  }
  return share;
}

static GbColour
or_neutral (double colour)
{
  return colour == GB_COLOUR_OF_THEME ? NEUTRAL_COLOUR : (GbColour) colour;
}

static GbProgress
glide (GbWorld *world, const GbStepPlan *plan, GbStepRun *run)
{
  GbProgress progress = wait_out (world, plan, run);
  double to, share, now;

  if (world->ticks == run->start_tick)
    run->from = gb_live_get_number (world, plan->target, plan->property);
  now = to = plan->step->relative ? run->from + plan->number : plan->number;
  if (progress == GB_PROGRESS_BUSY) {
    share = ease (plan->step->easing, (double) (world->ticks - run->start_tick) / plan->ticks);
    now = plan->property->type == GB_VALUE_COLOUR
            ? gb_colour_mix (or_neutral (run->from), or_neutral (to), share)
            : run->from + (to - run->from) * share;
  }
  gb_live_set_number (world, plan->target, plan->property, now, plan->ticks == 0);
  return progress;
}

static void
set (GbWorld *world, const GbStepPlan *plan)
{
  double number = plan->number;

  if (gb_property_is_owned (plan->property)) {
    gb_live_set_text (world, plan->target, plan->property, plan->step->text);
    return;
  }
  if (plan->step->relative)
    number += gb_live_get_number (world, plan->target, plan->property);
  gb_live_set_number (world, plan->target, plan->property, number, TRUE);
}

static GbProgress
steer (GbWorld *world, const GbStepPlan *plan)
{
  const GbStep *step = plan->step;
  gboolean back = gb_triggers_is_key_held (world, step->back_key),
           forth = gb_triggers_is_key_held (world, step->forth_key);
  double from, to;

  if (!back && !forth)
    return GB_PROGRESS_WAITING;

  /* One that is beyond a limit may stay there or come back, but does not leap. */
  from = gb_live_get_number (world, plan->target, plan->property);
  to = from + (forth - back) * step->value * GB_TICK_SECONDS;
  gb_live_set_number (world, plan->target, plan->property,
                      CLAMP (to, MIN (step->least, from), MAX (step->most, from)), FALSE);
  return GB_PROGRESS_BUSY;
}

static void
act (GbWorld *world, const GbStepPlan *plan, double value)
{
  GbSource source = { .gizmo = plan->list, .event = GB_EVENT_STEP };

  gb_triggers_fire (world, source, plan->target, plan->member, value);
}

static GbProgress
run_on_target (GbWorld *world, const GbStepPlan *plan, GbStepRun *run)
{
  switch (gb_step_get_type (plan->step)) {
  case GB_STEP_WAIT_FOR:
    return run->has_heard ? GB_PROGRESS_DONE : GB_PROGRESS_WAITING;
  case GB_STEP_GLIDE:
    return glide (world, plan, run);
  case GB_STEP_STEER:
    return steer (world, plan);
  case GB_STEP_SET:
    set (world, plan);
    break;
  case GB_STEP_DO:
    act (world, plan, plan->step->value);
    break;
  case GB_STEP_SEND:
    act (world, plan, 1);
    break;
  case GB_STEP_ADD:
    gb_agents_switch (world, plan->target, GB_SWITCH_ADD);
    break;
  case GB_STEP_REMOVE:
    gb_agents_switch (world, plan->target, GB_SWITCH_REMOVE);
    break;
  default:
    g_assert_not_reached ();
  }
  return GB_PROGRESS_DONE;
}

GbProgress
gb_steps_run (GbWorld *world, const GbStepPlan *plan, GbStepRun *run)
{
  const GbStep *step = plan->step;

  switch (gb_step_get_type (step)) {
  case GB_STEP_WAIT:
    return wait_out (world, plan, run);
  case GB_STEP_BANNER:
    if (world->ticks == run->start_tick) {
      world->banner = step->text;
      world->banner_end_tick = world->ticks + plan->ticks;
    }
    return wait_out (world, plan, run);
  case GB_STEP_SOUND:
    if (!gb_reference_is_empty (step->sound))
      GB_ARRAY_PUSH (world->cues) = (GbCue){ step->sound, step->value };
    return GB_PROGRESS_DONE;
  default:
    return plan->target != GB_NO_INDEX ? run_on_target (world, plan, run) : GB_PROGRESS_DONE;
  }
}
