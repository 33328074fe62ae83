/* A kind of gizmo, defined once: the palette, the property table, the file format, picking,
 * collision and drawing all follow from this table. */
#pragma once

#include "model/effects.h"
#include "model/key.h"
#include "model/look.h"
#include "model/noise.h"

typedef enum {
  GB_CATEGORY_NONE, /* cannot be placed */
  GB_CATEGORY_CLASSIC,
  GB_CATEGORY_SHAPES,
  GB_CATEGORY_PINBALL,
  GB_CATEGORY_MACHINES,
  GB_CATEGORY_LOGIC,
  GB_N_CATEGORIES,
} GbCategory;

/* Untranslated. */
extern const char *const gb_category_labels[GB_N_CATEGORIES];

typedef enum {
  GB_TRAIT_TRANSLATABLE = 1 << 0,    /* is a GbTranslatable; the rest are fixed */
  GB_TRAIT_MOVES = 1 << 1,           /* its tick function changes its pose */
  GB_TRAIT_SENSOR = 1 << 2,          /* balls pass through its outline */
  GB_TRAIT_HOLDS_BALLS = 1 << 3,     /* a ball stops where it meets a sensor, for hit() to take */
  GB_TRAIT_CLAIMS_CELLS = 1 << 4,    /* no other such gizmo may overlap its box */
  GB_TRAIT_DRAGGED_OUT = 1 << 5,     /* is placed by dragging out its width and height */
  GB_TRAIT_BODILESS = 1 << 6,        /* balls ignore it; its outline is only for picking */
  GB_TRAIT_BUILD_ONLY = 1 << 7,      /* is not drawn in a run */
  GB_TRAIT_ANIMATED = 1 << 8,        /* its look depends on its state, or on the run */
  GB_TRAIT_GROUP = 1 << 9,           /* is a GbGroup */
  GB_TRAIT_ACTION_LIST = 1 << 10,    /* is a GbActionList */
  GB_TRAIT_OVERHEAD = 1 << 11,       /* is drawn over the balls of its own layer */
  GB_TRAIT_MAY_TAKE_BALLS = 1 << 12, /* stops a ball as a holder does, but may let it go on */
  GB_TRAIT_DRAWN = 1 << 13,          /* is placed by drawing its path point by point */
  GB_TRAIT_NEEDS_TRIGGER = 1 << 14,  /* is of no use unless a key, a wire or a step works it */
  GB_TRAIT_MAKES_BALLS = 1 << 15,    /* brings balls into play */
  GB_TRAIT_IN_LANE = 1 << 16,        /* stands in a lane beside the playing field */
  GB_TRAIT_ONE_PER_BOARD = 1 << 17,  /* a pasted one gives its wires to the board's own */
  GB_TRAIT_DRAINS = 1 << 18,         /* a ball's turn ends when it arrives */
  GB_TRAIT_LAID = 1 << 19,           /* is placed by dragging from one end to the other */
  GB_TRAIT_LOGIC = GB_TRAIT_BODILESS | GB_TRAIT_BUILD_ONLY,
} GbTraits;

/* The first event and the first action of a kind are its defaults, which a classic connection
 * means. The simulation itself raises the first event when a ball arrives at the first part. */
enum {
  GB_EVENT_HIT = 0,
  GB_ACTION_DEFAULT = 0,
};

typedef enum {
  GB_PART_SOLID,
  GB_PART_SENSOR,
  GB_PART_OPENER, /* a sensor: from meeting it until clear of the outline, a ball passes the solids
                   */
} GbPartRole;

/* A piece of what balls meet. */
typedef struct {
  GbShape shape;
  GbPartRole role;
} GbPart;

#define GB_MAX_PARTS 4

/* An entry of the palette that is a kind with some of its values changed. */
typedef struct {
  const char *label, *help; /* untranslated */
  const char *values[5][2]; /* keys, and values spelt as in a file */
  GbCategory category;      /* if it is not the kind's */
} GbPreset;

struct GbKind {
  GbSchema schema;
  GbCategory category;
  GbTraits traits;
  GbHue hue;
  GbNoises noises;
  const GbTerm *events;
  const GbTerm *actions;
  const GbPreset
    *presets; /* if any, they replace the kind in the palette; ends with an empty one */

  /* For a kind that is held by a key, the actions of its press and release. Equal otherwise. */
  guint press_action, release_action;
  GbKey control;         /* the one that usually works it, if any */
  const char *meant_for; /* the action that its first event is usually wired to, if any */

  /* In local coordinates. The box holds the outline and the parts at every turn of its pose, and
   * all of the look. The look has the state of a run, or the starting state; NULL if it has none.
   */
  GbBox (*box) (const GbGizmo *gizmo);
  GbShape (*outline) (const GbGizmo *gizmo);
  void (*look) (const GbGizmo *gizmo, const GbState *state, GbLook *look);

  /* The rest is optional. */
  GbVec (*pivot) (const GbGizmo *gizmo); /* the centre of the box otherwise */
  /* What balls meet, if not just the outline. Returns how many there are. */
  guint (*parts) (const GbGizmo *gizmo, GbPart parts[GB_MAX_PARTS]);
  /* For a kind whose left and right differ. The copy has had its orientation negated, and this
   * makes it the mirror image in all but position. It may become another kind of the same size. */
  void (*mirror) (GbGizmo *copy);
  /* Whether it raises no event until a wire or a step has acted on it. */
  gboolean (*waits) (const GbGizmo *gizmo);
  /* How many of its kind's events it uses, if not all. */
  guint (*count_events) (const GbGizmo *gizmo);

  /* The functions below need a state of at least sizeof (GbState). In a run they are handed the
   * gizmo as action lists have changed it, and none but start is called while it is disabled. */
  gsize state_size;
  /* Sets the state that a run begins with, which is also how Build mode shows the gizmo. */
  void (*start) (const GbGizmo *gizmo, GbState *state);
  /* Fills in the scoreboard that a run begins with. */
  void (*open) (const GbGizmo *gizmo, GbScoreboard *scoreboard);
  /* Runs each tick from the start and after each hit, action and click, until it finds nothing to
   * do and returns FALSE. A pose that it sets is reached by the end of the tick unless a ball is in
   * the way; the pose's shift is along the board's axes. */
  gboolean (*tick) (const GbGizmo *gizmo, GbState *state, GbEffects *effects);
  /* Comes in the trigger phase, after any bounce. */
  void (*hit) (const GbGizmo *gizmo, GbState *state, GbHit hit, GbEffects *effects);
  /* A ball has left a sensor. */
  void (*leave) (const GbGizmo *gizmo, GbState *state, GbBallId ball, GbEffects *effects);
  /* The value is the wire's, 1 by default. An action that reads it is marked with takes_value. */
  void (*act) (const GbGizmo *gizmo, GbState *state, guint action, double value,
               GbEffects *effects);
  /* The main pointer button has gone down on the outline, or has come up again. */
  void (*click) (const GbGizmo *gizmo, GbState *state, gboolean pressed, GbEffects *effects);
  /* The acceleration of a ball in one of its sensors. Both it and the position are local. */
  GbVec (*force) (const GbGizmo *gizmo, const GbState *state, GbVec position);
  /* How fast its surface runs clockwise around it, in L/s. */
  double (*surface_speed) (const GbGizmo *gizmo, const GbState *state);
  /* What a display shows for {its name}. */
  double (*value) (const GbGizmo *gizmo, const GbState *state);
  /* Writes the state into a copy of the gizmo, for the live values of the property table. */
  void (*report) (GbGizmo *copy, const GbState *state);
};

static inline gboolean
gb_gizmo_is (const GbGizmo *gizmo, GbTraits any_of)
{
  return (gb_gizmo_get_kind (gizmo)->traits & any_of) != 0;
}

static inline const GbTerm *
gb_gizmo_get_action (const GbGizmo *gizmo, guint action)
{
  return &gb_gizmo_get_kind (gizmo)->actions[action];
}

/* A NULL state means the one that a run begins with. */
void gb_gizmo_get_look (const GbGizmo *gizmo, const GbState *state, GbLook *look);

/* The pose that a run begins with. */
GbPose gb_gizmo_get_start_pose (const GbGizmo *gizmo);

/* What balls meet, which is nothing for a ball or a bodiless gizmo. Returns how many parts. */
guint gb_gizmo_get_parts (const GbGizmo *gizmo, GbPart parts[GB_MAX_PARTS]);

/* The property that holds its points, or NULL. The path is closed if its outline is filled. */
const GbProperty *gb_kind_find_path (const GbKind *kind);

/* The preset may be NULL. */
GbGizmo *gb_gizmo_new_from_preset (const GbKind *kind, const GbPreset *preset);
