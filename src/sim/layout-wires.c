/* Sorts the wires by their sources, along with what the steps of action lists listen for. */
#include "model/limits.h"
#include "sim/layout.h"

#include <stdlib.h>

static int
compare_wires (const void *first, const void *second)
{
  const GbCompiledWire *a = first, *b = second;
  const double keys[][2] = {
    { a->source, b->source }, { a->target, b->target }, { a->action, b->action },
    { a->value, b->value },   { a->step, b->step },     { a->delay_ticks, b->delay_ticks },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i][0] != keys[i][1])
      return GB_COMPARE (keys[i][0], keys[i][1]);
  return 0;
}

static void
sort_wires (GbCompiledWires *wires)
{
  if (wires->len > 1)
    qsort (wires->at, wires->len, sizeof (GbCompiledWire), compare_wires);
}

static void
add_wire (GbLayout *layout, const GbWire *wire)
{
  GbCompiledWire compiled = {
    wire->source.key,
    wire->source.event,
    layout->bodies_by_id[wire->target],
    wire->action,
    .step = GB_NO_INDEX,
    .delay_ticks = gb_seconds_to_ticks (wire->delay_seconds),
    .value = wire->value,
  };

  if (gb_source_is_key (wire->source)) {
    GB_ARRAY_PUSH (layout->key_wires) = compiled;
  } else {
    compiled.source = layout->bodies_by_id[wire->source.gizmo];
    GB_ARRAY_PUSH (layout->wires) = compiled;
  }
}

static void
add_listeners (GbLayout *layout, const GbListPlan *list)
{
  for (guint32 index = list->first_step; index < list->end_step; index++) {
    const GbStepPlan *plan = &layout->steps.at[index];
    GbStepType type = gb_step_get_type (plan->step);

    if (plan->target == GB_NO_INDEX)
      continue;
    if (type == GB_STEP_WAIT_FOR)
      GB_ARRAY_PUSH (layout->wires) =
        (GbCompiledWire){ plan->target, plan->member, list->body, .step = index };
    if (type == GB_STEP_STEER) {
      GB_ARRAY_PUSH (layout->key_wires) =
        (GbCompiledWire){ plan->step->back_key, GB_KEY_DOWN, list->body, .step = index };
      GB_ARRAY_PUSH (layout->key_wires) =
        (GbCompiledWire){ plan->step->forth_key, GB_KEY_DOWN, list->body, .step = index };
    }
  }
}

void
gb_layout_list_wires (GbLayout *layout)
{
  guint32 next = 0;

  GB_BOARD_FOR_EACH (record, layout->board)
    if (gb_record_as_wire (record) != NULL)
      add_wire (layout, gb_record_as_wire (record));
  GB_ARRAY_FOR_EACH (list, layout->lists)
    add_listeners (layout, &layout->lists.at[list]);
  sort_wires (&layout->wires);
  sort_wires (&layout->key_wires);

  for (guint32 body = 0; body <= layout->bodies.len; body++) {
    while (next < layout->wires.len && layout->wires.at[next].source < body)
      next++;
    layout->bodies.at[body].first_wire = next;
  }
}

guint32
gb_layout_seek_key (const GbLayout *layout, GbKey key)
{
  guint32 low = 0, high = layout->key_wires.len;

  while (low < high) {
    guint32 middle = (low + high) / 2;

    if (layout->key_wires.at[middle].source < key)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}
