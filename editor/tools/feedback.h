/* What a tool wants shown. It is cleared before each event. */
#pragma once

#include "edit/document.h"
#include "tools/handles.h"

/* What a finished gesture leaves for the window to ask about. */
typedef enum {
  GB_QUESTION_NONE,
  GB_QUESTION_WIRE, /* the event and action of the selected wire */
  GB_QUESTION_KEY,  /* the key to bind to the selection */
} GbQuestion;

typedef struct {
  GPtrArray *ghosts; /* of GbGizmo */
  GError *refusal;   /* why the ghosts may not go there */
  GbIdSet *warned;   /* what is in their way, or about to be erased */
  GbIdSet *caught;   /* by the band */
  GbId hovered;
  GbHandleId handle; /* under the pointer */
  GbBox band;        /* GB_BOX_EMPTY for none */
  GbShape route;     /* of the wire being drawn; it has no vertices otherwise */
  GArray *points;    /* of GbVertex: those of the path being drawn */
  char *readout;     /* a few words or figures to go beside the pointer */
  GbQuestion question;

  /* NULL for the tool's usual ones. */
  const char *hint;
  const char *cursor;
} GbFeedback;

void gb_feedback_init (GbFeedback *feedback);
void gb_feedback_clear (GbFeedback *feedback);

/* Warns of what the ghost would overlap, other than the ignored, which may be NULL. Returns one of
 * them, or NULL. */
const GbGizmo *gb_feedback_find_obstacles (GbFeedback *feedback, GbDocument *document,
                                           const GbGizmo *ghost, const GbIdSet *ignored);

/* The same for every ghost, and gives a refusal unless there is one already. */
void gb_feedback_judge_ghosts (GbFeedback *feedback, GbDocument *document, const GbIdSet *ignored);

/* Adds a moved copy of the gizmo to the ghosts, and lends it. */
GbGizmo *gb_feedback_add_ghost (GbFeedback *feedback, const GbGizmo *gizmo, GbVec offset);
