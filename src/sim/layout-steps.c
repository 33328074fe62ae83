/* Resolves the names in the steps of action lists. */
#include "model/limits.h"
#include "sim/layout.h"

static GbStepPlan
plan_step (const GbLayout *layout, const GbActionList *list, const GbStep *step)
{
  GbStepPlan plan = { .step = step,
                      .list = list->gizmo.record.id,
                      .target = gb_layout_find_name (layout, gb_step_get_target (step, list)),
                      .ticks = gb_seconds_to_ticks (step->seconds) };
  GbStepMeaning meaning = { 0 };

  if (plan.target == GB_NO_INDEX
      || !gb_step_interpret (step, layout->bodies.at[plan.target].gizmo, &meaning, NULL))
    plan.target = GB_NO_INDEX;
  plan.member = meaning.member;
  plan.property = meaning.property;
  plan.number = meaning.number;
  return plan;
}

void
gb_layout_plan_steps (GbLayout *layout)
{
  GB_ARRAY_FOR_EACH (body, layout->bodies) {
    const GbActionList *list = (const GbActionList *) layout->bodies.at[body].gizmo;
    guint32 first = layout->steps.len;

    if (!gb_gizmo_is (layout->bodies.at[body].gizmo, GB_TRAIT_ACTION_LIST))
      continue;
    for (guint i = 0; i < list->steps->len; i++) {
      GbStepPlan plan = plan_step (layout, list, list->steps->at[i]);

      plan.end = first + gb_steps_skip (list->steps, i);
      GB_ARRAY_PUSH (layout->steps) = plan;
    }
    GB_ARRAY_PUSH (layout->lists) = (GbListPlan){ body, first, layout->steps.len };
  }
}
