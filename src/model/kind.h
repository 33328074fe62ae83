/* A kind of gizmo, defined once: the palette, the property table, the file format, picking,
 * collision and drawing all follow from this table. */
#pragma once

#include "model/effects.h"
#include "model/look.h"

typedef enum {
  GB_CATEGORY_NONE, /* cannot be placed */
  GB_CATEGORY_CLASSIC,
  GB_CATEGORY_SHAPES,
  GB_CATEGORY_MACHINES,
  GB_N_CATEGORIES,
} GbCategory;

typedef enum {
  GB_TRAIT_TRANSLATABLE = 1 << 0, /* is a GbTranslatable; the rest are fixed */
  GB_TRAIT_MOVES = 1 << 1,        /* its tick function changes its pose */
  GB_TRAIT_SENSOR = 1 << 2,       /* balls pass through it */
  GB_TRAIT_HOLDS_BALLS = 1 << 3,  /* a ball stops where it touches, for the hit function to hold */
  GB_TRAIT_CLAIMS_CELLS = 1 << 4, /* no other such gizmo may overlap its box */
  GB_TRAIT_DRAGGED_OUT = 1 << 5,  /* is placed by dragging out its width and height */
} GbTraits;

/* The first event and the first action of a kind are its defaults, which a classic connection
 * means. The simulation itself raises the first event when a ball arrives. */
enum {
  GB_EVENT_HIT = 0,
  GB_ACTION_DEFAULT = 0,
};

struct GbKind {
  GbSchema schema;
  GbCategory category;
  GbTraits traits;
  GbHue hue;
  const GbTerm *events;
  const GbTerm *actions;

  /* For a kind that is held by a key, the actions of its press and release. Equal otherwise. */
  guint press_action, release_action;

  /* In local coordinates. The box holds the outline at every turn of its pose. */
  GbBox (*box) (const GbGizmo *gizmo);
  GbShape (*outline) (const GbGizmo *gizmo);
  void (*look) (const GbGizmo *gizmo, GbLook *look);

  /* The rest is optional. */
  GbVec (*pivot) (const GbGizmo *gizmo); /* the centre of the box otherwise */

  /* The functions below need a state of at least sizeof (GbState). */
  gsize state_size;
  /* Sets the state that a run begins with, which is also how Build mode shows the gizmo. */
  void (*start) (const GbGizmo *gizmo, GbState *state);
  /* Runs each tick from the start and after each action, until it finds nothing to do and returns
   * FALSE. A pose that it sets is reached by the end of the tick unless a ball is in the way. */
  gboolean (*tick) (const GbGizmo *gizmo, GbState *state, GbEffects *effects);
  void (*hit) (const GbGizmo *gizmo, GbState *state, GbBallId ball, GbEffects *effects);
  /* A ball has left a sensor. */
  void (*leave) (const GbGizmo *gizmo, GbState *state, GbBallId ball, GbEffects *effects);
  void (*act) (const GbGizmo *gizmo, GbState *state, guint action, GbEffects *effects);
  /* Writes the state into a copy of the gizmo, for the live values of the property table. */
  void (*report) (GbGizmo *copy, const GbState *state);
};

static inline gboolean
gb_gizmo_is (const GbGizmo *gizmo, GbTraits any_of)
{
  return (gb_gizmo_get_kind (gizmo)->traits & any_of) != 0;
}

static inline void
gb_gizmo_get_look (const GbGizmo *gizmo, GbLook *look)
{
  look->n_figures = 0;
  gb_gizmo_get_kind (gizmo)->look (gizmo, look);
}

/* The pose that a run begins with. */
GbPose gb_gizmo_get_start_pose (const GbGizmo *gizmo);
