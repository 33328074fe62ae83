#include "sim/triggers.h"

#include "sim/effects.h"
#include "sim/movers.h"

/* Events raised by actions beyond this many wait for the next tick, so no cycle can hang. */
#define MAX_CHAINED_NOTES 10000

static gboolean
has_key_wire (const GbLayout *layout, guint32 index, GbKey key)
{
  return index < layout->key_wires.len && layout->key_wires.at[index].source == key;
}

static gboolean
is_bound (const GbLayout *layout, GbKey key)
{
  return has_key_wire (layout, gb_layout_seek_key (layout, key), key);
}

gboolean
gb_world_uses_key (const GbWorld *world, GbKey key)
{
  return is_bound (world->layout, key) || is_bound (world->layout, gb_key_without_side (key));
}

void
gb_world_send_key (GbWorld *world, GbKey key, GbKeyDirection direction)
{
  GbKey either_side = gb_key_without_side (key);

  gb_world_note (world, GB_NOTE_KEY, key, direction);
  if (either_side != key && is_bound (world->layout, either_side))
    gb_world_note (world, GB_NOTE_KEY, either_side, direction);
}

static void
run_wire (GbWorldEffects *effects, GbSource source, const GbCompiledWire *wire)
{
  GbWorld *world = effects->world;
  const GbGizmo *target = gb_world_get_gizmo (world, wire->target);
  const GbKind *kind = gb_gizmo_get_kind (target);

  GB_ARRAY_PUSH (world->events) = (GbEvent){ source, target->record.id, wire->action };
  if (kind->act == NULL)
    return;
  effects->body = wire->target;
  kind->act (target, gb_world_get_state (world, wire->target), wire->action, &effects->base);
  gb_movers_rouse (world, wire->target);
}

static void
raise_event (GbWorldEffects *effects, GbSource source, const GbCompiledWires *wires, guint32 first,
             guint32 end)
{
  GbWorld *world = effects->world;
  guint32 n_before = world->events.len;

  for (guint32 i = first; i < end; i++)
    if (wires->at[i].event == source.event)
      run_wire (effects, source, &wires->at[i]);
  if (world->events.len == n_before)
    GB_ARRAY_PUSH (world->events) = (GbEvent){ .source = source };
}

static void
raise_key (GbWorldEffects *effects, GbKey key, guint direction)
{
  const GbLayout *layout = effects->world->layout;
  guint32 first = gb_layout_seek_key (layout, key), end = first;

  while (has_key_wire (layout, end, key))
    end++;
  raise_event (effects, (GbSource){ .key = key, .event = direction }, &layout->key_wires, first,
               end);
}

static void
run_gizmo_note (GbWorldEffects *effects, GbNote note)
{
  GbWorld *world = effects->world;
  const GbBody *body = &world->layout->bodies.at[note.source];
  const GbKind *kind = gb_gizmo_get_kind (body->gizmo);
  GbSource source = { .gizmo = body->gizmo->record.id,
                      .event = note.type == GB_NOTE_EVENT ? note.detail : GB_EVENT_HIT };

  effects->body = note.source;
  if (note.type == GB_NOTE_HIT && kind->hit != NULL)
    kind->hit (body->gizmo, gb_world_get_state (world, note.source), note.detail, &effects->base);
  if (note.type == GB_NOTE_LEAVE && kind->leave != NULL)
    kind->leave (body->gizmo, gb_world_get_state (world, note.source), note.detail, &effects->base);
  if (note.type != GB_NOTE_LEAVE)
    raise_event (effects, source, &world->layout->wires, body[0].first_wire, body[1].first_wire);
}

void
gb_triggers_run (GbWorld *world)
{
  GbWorldEffects effects;
  guint32 budget = world->notes.len + MAX_CHAINED_NOTES;
  guint32 n_run = 0;

  world->events.len = 0;
  if (world->notes.len == 0)
    return;

  effects = gb_world_effects (world);
  while (n_run < MIN (world->notes.len, budget)) {
    GbNote note = world->notes.at[n_run++];

    if (note.type == GB_NOTE_KEY)
      raise_key (&effects, note.source, note.detail);
    else
      run_gizmo_note (&effects, note);
  }
  world->notes.len -= n_run;
  memmove (world->notes.at, world->notes.at + n_run, world->notes.len * sizeof (GbNote));
}
