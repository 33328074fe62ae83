/* The commands that change an action list. A step is known by its index in the list, and takes the
 * steps inside it wherever it goes. */
#pragma once

#include "edit/document.h"
#include "model/step.h"

#define GB_STEP_NONE G_MAXUINT

typedef enum {
  GB_STEP_MOVE_UP,   /* past its neighbour at the same depth */
  GB_STEP_MOVE_DOWN, /* likewise */
  GB_STEP_MOVE_IN,   /* into the neighbour above that holds steps, or else the one below */
  GB_STEP_MOVE_OUT,  /* to just after the step that holds it */
} GbStepMove;

/* Adds a step after the one at the index, or inside it if it holds steps, or at the end for
 * GB_STEP_NONE. Sets the index to the new step's. */
gboolean gb_document_add_step (GbDocument *self, GbId list, GbStepType type, guint *index,
                               GError **error);

gboolean gb_document_remove_step (GbDocument *self, GbId list, guint index, GError **error);

gboolean gb_steps_can_move (const GbSteps *steps, guint index, GbStepMove move);

/* The index follows the step. */
gboolean gb_document_move_step (GbDocument *self, GbId list, GbStepMove move, guint *index,
                                GError **error);

/* The same to any place: before the step that now has that index, at that depth. */
gboolean gb_document_move_step_to (GbDocument *self, GbId list, guint *index, guint before,
                                   int depth, GError **error);

GbChange *gb_plan_replace_step (GbDocument *self, GbId list, guint index, const GbStep *step);
