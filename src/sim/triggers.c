#include "sim/triggers.h"

#include "sim/agents.h"
#include "sim/effects.h"
#include "sim/entry.h"
#include "sim/lists.h"
#include "sim/supply.h"
#include "sim/surfaces.h"

/* Wires can loop and multiply. Once events raised by actions have fired this many in a tick, the
 * rest wait for the next; and past the other two limits, what would have to wait is dropped. */
#define MAX_CHAINED_EVENTS 10000
#define MAX_WAITING_NOTES 10000
#define MAX_DELAYED_WIRES 100000

#define PREFETCH_STRIDE 8

static guint32
find_held_key (const GbWorld *world, GbKey key)
{
  guint32 index = 0;

  while (index < world->held_keys.len && world->held_keys.at[index] != key)
    index++;
  return index;
}

gboolean
gb_triggers_is_key_held (const GbWorld *world, GbKey key)
{
  return find_held_key (world, key) < world->held_keys.len;
}

void
gb_triggers_act (GbWorld *world, guint32 body, guint action, double value)
{
  const GbGizmo *gizmo = gb_world_get_gizmo (world, body);
  const GbKind *kind = gb_gizmo_get_kind (gizmo);
  GbWorldEffects effects = gb_world_effects (world);

  if (kind->act == NULL
      || (!gb_world_is_active (world, body) && !gb_gizmo_is (gizmo, GB_TRAIT_GROUP)))
    return;
  effects.body = body;
  gb_world_pass_cause (world, body);
  kind->act (gizmo, gb_world_get_state (world, body), action, value, &effects.base);
  gb_agents_rouse (world, body);
  if (kind->force != NULL || kind->surface_speed != NULL)
    gb_entry_stir (world, body);
}

static guint32
get_next_serial (const GbWorld *world)
{
  return world->n_past_events + world->events.len + 1;
}

/* Returns its serial. */
static guint32
record_event (GbWorld *world, GbSource source, GbId target, guint action)
{
  guint32 serial = get_next_serial (world);

  GB_ARRAY_PUSH (world->events) = (GbEvent){ source, target, action, serial, world->cause };
  return serial;
}

void
gb_triggers_fire (GbWorld *world, GbSource source, guint32 body, guint action, double value)
{
  guint32 cause = world->cause, index = world->events.len;
  gint64 score = world->scoreboard.score;

  world->cause =
    record_event (world, source, world->layout->bodies.at[body].gizmo->record.id, action);
  gb_triggers_act (world, body, action, value);
  world->events.at[index].points = world->scoreboard.score - score;
  world->cause = cause;
}

static void
run_wire (GbWorld *world, GbSource source, const GbCompiledWire *wire, gboolean is_echo)
{
  guint32 index = world->events.len;

  gb_triggers_fire (world, source, wire->target, wire->action, wire->value);
  world->events.at[index].is_echo = is_echo;
}

static void
delay_wire (GbWorld *world, GbSource source, const GbCompiledWire *wire)
{
  guint64 due_tick = world->ticks + wire->delay_ticks;

  if (world->delayed.len == MAX_DELAYED_WIRES)
    return;
  world->next_due_tick = world->delayed.len == 0 ? due_tick : MIN (world->next_due_tick, due_tick);
  GB_ARRAY_PUSH (world->delayed) = (GbDelayed){ due_tick, source, world->cause, wire };
}

/* Running a wire only notes what it raises, so the array stays as it is meanwhile. */
static void
run_due_wires (GbWorld *world)
{
  guint32 n_kept = 0;

  world->next_due_tick = G_MAXUINT64;
  GB_ARRAY_FOR_EACH (i, world->delayed) {
    GbDelayed delayed = world->delayed.at[i];

    if (delayed.due_tick <= world->ticks) {
      world->cause = delayed.cause;
      run_wire (world, delayed.source, delayed.wire, TRUE);
    } else {
      world->delayed.at[n_kept++] = delayed;
      world->next_due_tick = MIN (world->next_due_tick, delayed.due_tick);
    }
  }
  world->delayed.len = n_kept;
}

/* Leaves the first event that it records as the cause of whatever follows. */
static void
raise_event (GbWorld *world, GbSource source, guint32 cause, const GbCompiledWires *wires,
             guint32 first, guint32 end)
{
  guint32 serial = get_next_serial (world);

  for (guint32 i = first; i < end; i++) {
    const GbCompiledWire *wire = &wires->at[i];
    gboolean is_immediate = wire->step == GB_NO_INDEX && wire->delay_ticks == 0;

    if (wire->event != source.event)
      continue;
    world->cause = is_immediate ? cause : serial;
    if (is_immediate)
      run_wire (world, source, wire, get_next_serial (world) != serial);
    else if (wire->step != GB_NO_INDEX)
      gb_lists_tell (world, wire->target, wire->step);
    else
      delay_wire (world, source, wire);
  }
  world->cause = cause;
  if (get_next_serial (world) == serial)
    record_event (world, source, GB_ID_NONE, 0);
  world->cause = serial;
  world->scratch.work += 1 + end - first;
}

static void
click (GbWorld *world, gboolean pressed)
{
  GbWorldEffects effects = gb_world_effects (world);

  GB_ARRAY_FOR_EACH (i, world->layout->clickables) {
    guint32 body = effects.body = world->layout->clickables.at[i];
    const GbGizmo *gizmo = gb_world_get_gizmo (world, body);
    GbAgent *agent = gb_world_get_agent (world, body);
    gboolean clicked = pressed && agent->active && gb_agents_get_opacity (world, body) > 0
                       && gb_surfaces_get_outline_distance (world, body, world->pointer) <= 0;

    /* Its release arrives even if its press has disabled it. */
    if (clicked == agent->clicked)
      continue;
    agent->clicked = (guint8) clicked;
    agent->cause = world->cause;
    gb_gizmo_get_kind (gizmo)->click (gizmo, gb_world_get_state (world, body), clicked,
                                      &effects.base);
    gb_agents_rouse (world, body);
  }
}

static void
run_key_note (GbWorld *world, GbKey key, guint direction)
{
  guint32 first = gb_layout_seek_key (world->layout, key), end = first;
  guint32 held = world->layout->steps.len > 0 ? find_held_key (world, key) : GB_NO_INDEX;

  if (direction == GB_KEY_DOWN && held == world->held_keys.len)
    GB_ARRAY_PUSH (world->held_keys) = key;
  else if (direction == GB_KEY_UP && held < world->held_keys.len)
    world->held_keys.at[held] = world->held_keys.at[--world->held_keys.len];

  while (gb_layout_has_key_wire (world->layout, end, key))
    end++;
  raise_event (world, (GbSource){ .key = key, .event = direction }, 0, &world->layout->key_wires,
               first, end);
  if (key == GB_KEY_MOUSE_LEFT)
    click (world, direction == GB_KEY_DOWN);
}

/* Such as a flipper in mid-swing, whose hits are put down to whatever set it going. */
static gboolean
is_striking (const GbWorld *world, guint32 body)
{
  const GbGizmo *gizmo = gb_world_get_gizmo (world, body);

  return gb_gizmo_is (gizmo, GB_TRAIT_MOVES) && !gb_gizmo_is (gizmo, GB_TRAIT_SENSOR)
         && gb_world_get_agent (world, body)->ticking;
}

static guint32
find_cause (const GbWorld *world, const GbNote *note)
{
  if (note->type == GB_NOTE_EVENT)
    return note->cause;
  return is_striking (world, note->source) ? gb_world_get_agent (world, note->source)->cause
                                           : world->ball_lives.at[note->detail].cause;
}

static void
run_gizmo_note (GbWorld *world, const GbNote *note)
{
  const GbBody *body = &world->layout->bodies.at[note->source];
  const GbGizmo *gizmo = gb_world_get_gizmo (world, note->source);
  const GbKind *kind = gb_gizmo_get_kind (gizmo);
  GbSource source = { .gizmo = gizmo->record.id,
                      .event = note->type == GB_NOTE_EVENT ? note->detail : GB_EVENT_HIT };
  GbWorldEffects effects = gb_world_effects (world);
  guint32 cause = find_cause (world, note);
  gboolean raises = note->type == GB_NOTE_EVENT || (note->type == GB_NOTE_HIT && note->part == 0);

  /* An earlier hit in this tick may have taken it out of play. A disabled ball still speaks for
   * those that are spawned like it. */
  if (note->type != GB_NOTE_EVENT && !gb_world_is_active (world, note->source)
      && !gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE))
    return;

  effects.body = note->source;
  world->cause = raises ? get_next_serial (world) : cause;
  if (note->type == GB_NOTE_HIT && is_striking (world, note->source))
    world->ball_lives.at[note->detail].cause = world->cause;
  if (note->type == GB_NOTE_HIT && kind->hit != NULL) {
    gb_world_pass_cause (world, note->source);
    kind->hit (gizmo, gb_world_get_state (world, note->source),
               (GbHit){ note->detail, note->part, note->normal, note->speed }, &effects.base);
    gb_agents_rouse (world, note->source);
  }
  if (note->type == GB_NOTE_LEAVE && kind->leave != NULL)
    kind->leave (gizmo, gb_world_get_state (world, note->source), note->detail, &effects.base);
  if (raises)
    raise_event (world, source, cause, &world->layout->wires, body[0].first_wire,
                 body[1].first_wire);
}

/* On a large board, what the coming notes concern is rarely in the cache. GCC would drop a call to
 * a function that only prefetches. */
G_ALWAYS_INLINE static inline void
prefetch_notes (const GbWorld *world, guint32 next)
{
  const GbNote *near, *far;

  if (next + 2 * PREFETCH_STRIDE >= world->notes.len)
    return;
  near = &world->notes.at[next + PREFETCH_STRIDE];
  far = near + PREFETCH_STRIDE;
  if (far->type == GB_NOTE_HIT) {
    __builtin_prefetch (&world->layout->bodies.at[far->source]);
    __builtin_prefetch (&world->ball_lives.at[far->detail].cause);
  }
  if (near->type == GB_NOTE_HIT)
    __builtin_prefetch (world->layout->bodies.at[near->source].gizmo);
}

/* The first n_owed notes run whatever they cost. */
static void
run_notes (GbWorld *world, guint32 n_owed)
{
  guint32 n_run = 0;

  while (n_run < world->notes.len && (n_run < n_owed || world->scratch.work < MAX_CHAINED_EVENTS)) {
    GbNote note = world->notes.at[n_run++];

    prefetch_notes (world, n_run);
    if (note.type == GB_NOTE_KEY)
      run_key_note (world, note.source, note.detail);
    else
      run_gizmo_note (world, &note);
    if (n_run <= n_owed)
      world->scratch.work = 0;
  }
  world->notes.len = MIN (world->notes.len - n_run, MAX_WAITING_NOTES);
  if (world->notes.len > 0)
    memmove (world->notes.at, world->notes.at + n_run, world->notes.len * sizeof (GbNote));
}

/* Keys and hits go ahead of the events left over from a loop, so no loop can starve them. */
static guint32
put_leftovers_last (GbWorld *world)
{
  guint32 n_fresh = world->notes.len - world->n_leftover_notes;

  if (world->n_leftover_notes == 0)
    return n_fresh;
  for (guint32 i = 0; i < world->n_leftover_notes; i++) {
    GbNote note = world->notes.at[i];

    GB_ARRAY_PUSH (world->notes) = note;
  }
  world->notes.len -= world->n_leftover_notes;
  memmove (world->notes.at, world->notes.at + world->n_leftover_notes,
           world->notes.len * sizeof (GbNote));
  return n_fresh;
}

void
gb_triggers_run (GbWorld *world)
{
  guint32 n_fresh = put_leftovers_last (world);

  world->n_past_events += world->events.len;
  world->events.len = world->cues.len = world->scratch.work = 0;
  if (world->delayed.len > 0 && world->next_due_tick <= world->ticks)
    run_due_wires (world);
  if (world->notes.len > 0)
    run_notes (world, n_fresh);
  if (world->roused_lists.len > 0) {
    gb_lists_advance (world);
    run_notes (world, 0);
  }
  world->n_leftover_notes = world->notes.len;
  if (world->removed_balls.len > 0)
    gb_supply_recycle (world);
}
