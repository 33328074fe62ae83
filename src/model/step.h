/* The steps of an action list. Each is a record whose schema is one of gb_step_schemas[], so files
 * and the editor treat its properties like any others. */
#pragma once

#include "model/key.h"
#include "model/kind.h"

typedef enum {
  GB_STEP_WAIT,
  GB_STEP_WAIT_FOR,
  GB_STEP_DO,
  GB_STEP_SET,
  GB_STEP_GLIDE,
  GB_STEP_STEER,
  GB_STEP_SEND,
  GB_STEP_SOUND,
  GB_STEP_BANNER,
  GB_STEP_ADD,
  GB_STEP_REMOVE,
  GB_STEP_REPEAT,
  GB_STEP_TOGETHER,
  GB_N_STEP_TYPES,
} GbStepType;

typedef enum {
  GB_EASING_SMOOTH,
  GB_EASING_LINEAR,
  GB_EASING_IN,
  GB_EASING_OUT,
} GbEasing;

typedef enum {
  GB_AXIS_X,
  GB_AXIS_Y,
} GbAxis;

/* Each type uses the members that its schema lists. */
typedef struct {
  GbRecord record;
  int depth; /* how many steps it is inside */

  char *target; /* the list's owner if empty */
  char *member; /* the target's event, action or property */
  char *text;
  char *sound;
  double seconds;
  double value;
  int times;
  gboolean relative;
  GbEasing easing;
  GbAxis axis;
  GbKey back_key, forth_key;
  double least, most;
} GbStep;

/* A tree, flattened in reading order: the steps inside a step follow it, one deeper. It is as
 * immutable as the record that holds it, so an edit builds a new one. */
typedef struct {
  guint len;
  const GbStep *at[];
} GbSteps;

/* A gizmo that is a named list of steps. */
typedef struct {
  GbGizmo gizmo;
  char *owner;
  gboolean autostart;
  GbSteps *steps;
} GbActionList;

enum {
  GB_LIST_EVENT_FINISHED
};
enum {
  GB_LIST_ACTION_START,
  GB_LIST_ACTION_STOP
};

/* By GbStepType. */
extern const GbSchema gb_step_schemas[GB_N_STEP_TYPES];

GbStep *gb_step_new (GbStepType type, int depth);

static inline GbStepType
gb_step_get_type (const GbStep *step)
{
  return (GbStepType) (step->record.schema - gb_step_schemas);
}

static inline gboolean
gb_step_holds_steps (const GbStep *step)
{
  return gb_step_get_type (step) == GB_STEP_REPEAT || gb_step_get_type (step) == GB_STEP_TOGETHER;
}

/* NULL for any other record, and for NULL. */
static inline const GbActionList *
gb_record_as_action_list (const GbRecord *record)
{
  const GbGizmo *gizmo = gb_record_as_gizmo (record);

  return gizmo != NULL && gb_gizmo_is (gizmo, GB_TRAIT_ACTION_LIST) ? (const GbActionList *) gizmo
                                                                    : NULL;
}

/* References the steps. */
GbSteps *gb_steps_new (const GbStep *const *steps, guint len);
void gb_steps_free (GbSteps *steps);
gboolean gb_steps_equal (const GbSteps *a, const GbSteps *b);

/* Replaces a step by a copy, and lends that for changing. The steps must not yet be shared. */
GbStep *gb_steps_edit (GbSteps *steps, guint index);

/* The index after the step and all that is inside it. */
guint gb_steps_skip (const GbSteps *steps, guint index);

/* The name of the gizmo that the step concerns, if it concerns one. */
const char *gb_step_get_target (const GbStep *step, const GbActionList *list);

typedef struct {
  guint member; /* the event or the action */
  const GbProperty *property;
  double number; /* the property's new value, unless that is text */
} GbStepMeaning;

/* Says why if the step does not suit the target. A run skips such a step. */
gboolean gb_step_interpret (const GbStep *step, const GbGizmo *target, GbStepMeaning *meaning,
                            GError **error);

/* Whether a step may set the property. The others give a gizmo its shape or its identity, which are
 * fixed for a run. */
gboolean gb_property_can_be_set (const GbProperty *property);
gboolean gb_property_can_glide (const GbProperty *property);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbSteps, gb_steps_free)
