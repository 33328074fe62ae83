#include "sim/agents.h"
#include "sim/balls.h"
#include "sim/contacts.h"
#include "sim/entry.h"
#include "sim/forces.h"
#include "sim/impacts.h"
#include "sim/movers.h"
#include "sim/sleep.h"
#include "sim/solver.h"
#include "sim/stuck.h"
#include "sim/triggers.h"

/* Everything sets out on its own straight path, as if it were alone. */
static void
move (GbWorld *world)
{
  if (world->frees_stuck_balls)
    gb_stuck_free_balls (world);
  gb_entry_ease_blocked (world);
  gb_agents_tick (world);
  gb_movers_set_out (world);
  gb_balls_move (world);
  if (world->layout->has_forces)
    gb_forces_apply (world);
}

/* Resting contacts bend the paths, and then impacts break them, in the order that they happen. */
static void
collide (GbWorld *world)
{
  gb_contacts_find (world);
  if (world->scratch.pressed.len > 0)
    gb_solver_run (world);
  if (world->scratch.alert.len > 0)
    gb_impacts_run (world);
  gb_sleep_settle (world);
}

/* The first phase, input, is already done: gb_world_send_key() has noted its triggers. */
void
gb_world_tick (GbWorld *world)
{
  world->ticks++;
  world->hits.len = 0;
  move (world);
  collide (world);
  gb_triggers_run (world);
}
