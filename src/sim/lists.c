#include "sim/lists.h"

#include "sim/steps.h"

typedef struct {
  GbWorld *world;
  GbListRun *list;
  guint32 epoch;
} Runner;

static GbListRun *
get_list (const GbWorld *world, guint32 body)
{
  return &world->lists.at[gb_world_get_plan (world, body)->list];
}

static void
rouse (GbWorld *world, GbListRun *list)
{
  if (!list->is_roused)
    GB_ARRAY_PUSH (world->roused_lists) = (guint32) (list - world->lists.at);
  list->is_roused = TRUE;
}

static void
reset_steps (GbWorld *world, guint32 first, guint32 end)
{
  for (guint32 index = first; index < end; index++)
    world->steps.at[index] = (GbStepRun){ 0 };
}

void
gb_lists_stop (GbWorld *world, guint32 body)
{
  get_list (world, body)->is_running = FALSE;
  get_list (world, body)->epoch++;
}

void
gb_lists_start (GbWorld *world, guint32 body)
{
  const GbListPlan *plan = &world->layout->lists.at[gb_world_get_plan (world, body)->list];
  GbListRun *list = get_list (world, body);

  gb_lists_stop (world, body);
  gb_world_pass_cause (world, body);
  reset_steps (world, plan->first_step, plan->end_step);
  list->is_running = TRUE;
  list->cursor = plan->first_step;
  rouse (world, list);
}

void
gb_lists_tell (GbWorld *world, guint32 body, guint32 step)
{
  if (!get_list (world, body)->is_running || world->steps.at[step].phase != GB_PHASE_RUNNING)
    return;
  world->steps.at[step].has_heard = TRUE;
  gb_world_pass_cause (world, body);
  rouse (world, get_list (world, body));
}

static GbProgress run_step (Runner *runner, guint32 index);

static GbProgress
run_in_order (Runner *runner, guint32 *cursor, guint32 end)
{
  while (*cursor < end) {
    guint32 index = *cursor;
    GbProgress progress = run_step (runner, index);

    if (progress != GB_PROGRESS_DONE)
      return progress;
    *cursor = runner->world->layout->steps.at[index].end;
  }
  return GB_PROGRESS_DONE;
}

static GbProgress
run_together (Runner *runner, guint32 first, guint32 end)
{
  GbProgress overall = GB_PROGRESS_DONE;

  for (guint32 index = first; index < end && overall != GB_PROGRESS_STOPPED;
       index = runner->world->layout->steps.at[index].end) {
    GbProgress progress = run_step (runner, index);

    overall = MAX (overall, progress);
  }
  return overall;
}

/* The run's start is that of the present round. */
static GbProgress
run_repeat (Runner *runner, guint32 index)
{
  GbWorld *world = runner->world;
  const GbStepPlan *plan = &world->layout->steps.at[index];
  GbStepRun *run = &world->steps.at[index];

  for (;;) {
    GbProgress progress;

    if (run->start_tick > world->ticks)
      return GB_PROGRESS_BUSY;
    progress = run_in_order (runner, &run->cursor, plan->end);
    if (progress != GB_PROGRESS_DONE || ++run->rounds == (guint32) plan->step->times)
      return progress;
    reset_steps (world, index + 1, plan->end);
    run->cursor = index + 1;
    run->start_tick = MAX (run->start_tick + 1, world->ticks);
  }
}

static GbProgress
run_step (Runner *runner, guint32 index)
{
  GbWorld *world = runner->world;
  const GbStepPlan *plan = &world->layout->steps.at[index];
  GbStepRun *run = &world->steps.at[index];
  GbProgress progress;

  if (run->phase == GB_PHASE_DONE)
    return GB_PROGRESS_DONE;
  if (run->phase == GB_PHASE_FRESH)
    *run = (GbStepRun){ GB_PHASE_RUNNING, .cursor = index + 1, .start_tick = world->ticks };

  if (gb_step_get_type (plan->step) == GB_STEP_REPEAT)
    progress = run_repeat (runner, index);
  else if (gb_step_get_type (plan->step) == GB_STEP_TOGETHER)
    progress = run_together (runner, index + 1, plan->end);
  else
    progress = gb_steps_run (world, plan, run);

  /* The step may have stopped its own list, or started it again. */
  if (runner->list->epoch != runner->epoch)
    return GB_PROGRESS_STOPPED;
  if (progress == GB_PROGRESS_DONE)
    run->phase = GB_PHASE_DONE;
  return progress;
}

/* Returns whether the list needs the next tick too. */
static gboolean
advance (GbWorld *world, guint32 number)
{
  const GbListPlan *plan = &world->layout->lists.at[number];
  GbListRun *list = &world->lists.at[number];
  Runner runner = { world, list, list->epoch };
  GbProgress progress;

  if (!list->is_running || list->last_tick == world->ticks)
    return list->is_running;
  list->last_tick = world->ticks;
  world->cause = gb_world_get_agent (world, plan->body)->cause;
  progress = run_in_order (&runner, &list->cursor, plan->end_step);
  if (progress == GB_PROGRESS_DONE) {
    list->is_running = FALSE;
    gb_world_note (world, GB_NOTE_EVENT, plan->body, GB_LIST_EVENT_FINISHED);
  }
  return list->is_running && progress != GB_PROGRESS_WAITING;
}

void
gb_lists_advance (GbWorld *world)
{
  guint32 n_kept = 0;

  GB_ARRAY_FOR_EACH (i, world->roused_lists) {
    guint32 number = world->roused_lists.at[i];

    if (advance (world, number))
      world->roused_lists.at[n_kept++] = number;
    else
      world->lists.at[number].is_roused = FALSE;
  }
  world->roused_lists.len = n_kept;
}
