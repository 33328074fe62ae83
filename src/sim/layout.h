/* The part of a running board that never changes, which all snapshots of a run share. */
#pragma once

#include "geometry/grid.h"
#include "model/board.h"
#include "model/step.h"
#include "sim/array.h"

#define GB_CACHE_LINE 64

/* A gizmo. Bodies are sorted by place and name, so a run does not depend on the order of a file. */
typedef struct {
  const GbGizmo *gizmo;
  guint32 first_solid; /* its solids end where the next body's begin, and so do its wires */
  guint32 first_wire;
  guint32 agent;  /* GB_NO_INDEX if nothing about it can change, as for most */
  guint32 number; /* among the balls, or among the movers; otherwise GB_NO_INDEX */
} GbBody;

/* A body that has a state, or that an action list or a group can change, is an agent. */
typedef struct {
  guint32 body;
  guint32 state_offset;
  guint32 parent, first_child, next_sibling; /* agents, in the tree of groups */
  guint32 list;                              /* among the action lists */
  guint8 is_changed;                         /* its look may change */
  guint8 is_driven, is_turned;               /* a step may move it, and turn it */
} GbAgentPlan;

/* One edge of a body. A mover's edges are relative to its pivot, and are not in the grid. */
typedef struct {
  GbEdge edge;
  guint32 body;
  guint8 layers; /* a bit for each */
  guint8 part;
  guint8 moves : 1;
  guint8 senses : 1;
  guint8 opens : 1;
  guint8 of_agent : 1; /* so it may be out of play, or have a running surface */
  guint8 encloses : 1; /* stands for the inside of a filled shape, all over which it is listed */
} GbSolid;

G_STATIC_ASSERT (sizeof (GbSolid) <= GB_CACHE_LINE);

typedef struct {
  guint32 source; /* a body, or a key */
  guint32 event;
  guint32 target;
  guint32 action;
  guint32 step; /* unless GB_NO_INDEX, this only tells a step of the target that it has happened */
  guint32 delay_ticks;
  double value;
} GbCompiledWire;

typedef GB_ARRAY (GbCompiledWire) GbCompiledWires;

typedef struct {
  const GbStep *step;
  GbId list;
  guint32 end;    /* the index after it and all that is inside it */
  guint32 target; /* a body; GB_NO_INDEX if the step makes no sense, and so does nothing */
  guint32 member; /* an event or an action */
  guint32 ticks;
  const GbProperty *property;
  double number; /* the property's new value, unless that is text */
} GbStepPlan;

typedef struct {
  guint32 body;
  guint32 first_step, end_step;
} GbListPlan;

/* An agent that stays put, but whose look may change. */
typedef struct {
  GbBox bounds;
  const GbGizmo *gizmo;
} GbFixture;

typedef struct {
  GbBoard *board;
  GB_ARRAY (GbBody) bodies; /* followed by one more, which only marks the ends */
  guint32 *bodies_by_id;
  GHashTable *bodies_by_name; /* empty unless something on the board uses names */
  GB_ARRAY (GbSolid) solids;
  GbGrid grid;
  GbCompiledWires wires, key_wires; /* sorted */

  GB_ARRAY (GbAgentPlan) agents;
  GB_ARRAY (GbListPlan) lists;
  GB_ARRAY (GbStepPlan) steps;
  GB_ARRAY (GbFixture) fixtures;
  GbIndices levels, clickables; /* bodies */

  guint32 n_balls, n_movers, state_size;
  gboolean has_forces;
} GbLayout;

GbLayout *gb_layout_new (const GbBoard *board);
GbLayout *gb_layout_ref (GbLayout *layout);
void gb_layout_unref (GbLayout *layout);

/* NULL if the id is not a gizmo's. */
const GbBody *gb_layout_find_body (const GbLayout *layout, GbId id);

/* GB_NO_INDEX if there is none. */
guint32 gb_layout_find_name (const GbLayout *layout, const char *name);

/* The index of the key's first wire, or of where that would be. */
guint32 gb_layout_seek_key (const GbLayout *layout, GbKey key);

static inline gboolean
gb_layout_has_key_wire (const GbLayout *layout, guint32 index, GbKey key)
{
  return index < layout->key_wires.len && layout->key_wires.at[index].source == key;
}

/* The stages of gb_layout_new(), in their order. */
void gb_layout_plan_steps (GbLayout *layout);
void gb_layout_plan_agents (GbLayout *layout);
void gb_layout_list_solids (GbLayout *layout);
void gb_layout_list_wires (GbLayout *layout);

#define GB_COMPARE(a, b) (((a) > (b)) - ((a) < (b)))
