/* What changes in a run, other than balls: agents, lists, movers and pending triggers. */
#pragma once

#include "sim/layout.h"

/* What can change about an agent, besides its kind's state. */
typedef struct {
  GbGizmo *changed; /* NULL while it is as it was built */
  guint32 cause;    /* the last event that reached it */
  guint8 enabled, visible;
  guint8 active; /* it is enabled, and so are all the groups around it */
  guint8 passable, ticking, clicked, has_spawned;
} GbAgent;

typedef enum {
  GB_PHASE_FRESH,
  GB_PHASE_RUNNING,
  GB_PHASE_DONE,
} GbPhase;

typedef struct {
  GbPhase phase;
  gboolean has_heard;
  guint32 cursor, rounds; /* of a repeat */
  guint64 start_tick;
  double from; /* of a glide */
} GbStepRun;

typedef struct {
  gboolean is_running, is_roused;
  guint32 cursor;
  guint32 epoch; /* counts starts and stops */
  guint64 last_tick;
} GbListRun;

typedef struct {
  guint64 due_tick;
  GbSource source;
  guint32 cause;
  const GbCompiledWire *wire;
} GbDelayed;

/* A fixed gizmo that moves. Its poses are against where it was built. */
typedef struct {
  guint32 body;
  guint8 is_roused, is_driven;
  GbVec pivot;
  GbBox bounds;
  GbPose previous; /* when the tick began */
  GbPose start;    /* the same, or where it has stalled */
  GbPose rate;     /* per second */
  GbPose pose;     /* when the tick ends */
  GbPose goal;     /* where action lists want it */
  double pace;     /* how fast that has been moving, as a share of the top speed */
  double axis_degrees;
  GbVec axis; /* remembers the direction of axis_degrees */
} GbMover;

typedef enum {
  GB_NOTE_KEY,
  GB_NOTE_HIT,
  GB_NOTE_LEAVE,
  GB_NOTE_EVENT,
} GbNoteType;

/* A trigger that waits for the last phase of the tick. */
typedef struct {
  GbNoteType type;
  guint32 source; /* a body, or a key */
  guint32 detail; /* the ball that hit or left, an event, or a key's direction */
  union {
    guint32 cause; /* of an event */
    guint32 part;  /* that was hit */
  };
  GbVec normal; /* this and the rest are a hit's */
  double speed;
} GbNote;
