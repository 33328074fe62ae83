/* What the stages of one tick hand to each other. */
#pragma once

#include "geometry/edge.h"
#include "model/effects.h"
#include "sim/links.h"

/* A first glance at a fixed solid. */
typedef struct {
  GbVec offset;            /* from its centre line */
  double length, distance; /* of that, and from its surface */
  guint32 solid;
} GbSighting;

/* A solid as one ball sees it at one moment. */
typedef struct {
  guint32 solid;
  double gap;
  GbVec normal;   /* toward the ball */
  GbVec velocity; /* of the nearest point */
  GbHollow hollow;
  double spin, distance_from_pivot;
} GbSurface;

/* Keeps a ball from sinking into another, or into a solid, for the length of the tick. */
typedef struct {
  guint32 ball, other; /* places among the pressed */
  GbVec normal;
  double least_speed; /* of parting, along the normal */
  double mass;
  double impulse;
  double friction, grip, surface_slide;
  guint32 memory; /* the index of its pair, or of its touch */
} GbContact;

typedef GB_ARRAY (GbContact) GbContacts;

/* The little of a ball that the solver works on, packed to stay in the cache. */
typedef struct {
  GbVec velocity;
  double spin;
  double inverse_mass;
} GbPressedBall;

typedef struct {
  double time;
  GbBallId ball;
  guint32 version;
  guint32 solid;  /* what it hits is either this */
  GbBallId other; /* or this */
  guint32 other_version;
} GbImpact;

/* Contacts in one batch share no ball, so the processor can work on several at once. */
#define GB_BATCHES 8

/* Holds nothing from one tick to the next; it is kept so that a tick allocates nothing. */
typedef struct {
  GbIndices unsure, alert, pressed, close_pairs, found;
  GbIndices entering, stirred;   /* balls */
  GbIndices emptied;             /* bodies that must let go of their balls */
  guint32 work;                  /* done for events that actions raised */
  GB_ARRAY (double) kept_shares; /* by awake ball: what drag leaves of its velocity */
  GB_ARRAY (GbSighting) sightings;
  GB_ARRAY (GbSurface) surfaces;
  GB_ARRAY (GbLink) old_touches;
  GB_ARRAY (GbPressedBall) motions; /* of the pressed */
  GbContacts pair_contacts[GB_BATCHES], solid_contacts;
  GB_ARRAY (GbImpact) impacts; /* a heap, earliest first */
} GbScratch;
