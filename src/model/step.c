#include "model/step.h"

#include "model/limits.h"

#include <glib/gi18n.h>

/* clang-format off */
#define TARGET(what) \
  { "target", N_("Gizmo"), N_("Which gizmo it concerns; if none, the list’s owner"), \
    .type = GB_VALUE_REFERENCE, .offset = offsetof (GbStep, target), .referent_tag = (what) }

#define MEMBER(key, label, help, what) \
  { key, label, help, .type = GB_VALUE_REFERENCE, .offset = offsetof (GbStep, member), \
    .referent = (what) }

#define SECONDS \
  { "seconds", N_("Time"), N_("How long it takes"), N_("s"), .offset = offsetof (GbStep, seconds), \
    .max = GB_MAX_SECONDS, .initial = 1 }

#define VALUE \
  { "value", N_("Value"), N_("The amount, for an action that takes one"), \
    .offset = offsetof (GbStep, value), .min = -GB_MAX_VALUE, .max = GB_MAX_VALUE, .initial = 1 }

#define NEW_VALUE \
  /* Translators: “To” is followed by the value that a property is set to. */ \
  { "to", N_("To"), N_("The new value, spelt as in a file"), .type = GB_VALUE_TEXT, \
    .offset = offsetof (GbStep, text), .initial_text = "" }, \
  { "relative", N_("Relative"), N_("Whether the number is added to the present value"), \
    .type = GB_VALUE_SWITCH, .offset = offsetof (GbStep, relative) }

/* clang-format on */

static const GbTerm easings[] = {
  [GB_EASING_SMOOTH] = { "smooth", N_ ("Smooth") },
  [GB_EASING_LINEAR] = { "linear", N_ ("Steady") },
  [GB_EASING_IN] = { "in", N_ ("Speeding up") },
  [GB_EASING_OUT] = { "out", N_ ("Slowing down") },
  { 0 },
};

static const GbTerm axes[] = {
  [GB_AXIS_X] = { "x", N_ ("Left and right") },
  [GB_AXIS_Y] = { "y", N_ ("Up and down") },
  { 0 },
};

static const GbProperty wait_properties[] = { SECONDS, { 0 } };

static const GbProperty wait_for_properties[] = {
  TARGET (NULL),
  MEMBER ("event", N_ ("Event"), N_ ("What to wait for; if none, its first event"),
          GB_REFERENT_EVENT),
  { 0 },
};

static const GbProperty do_properties[] = {
  TARGET (NULL),
  MEMBER ("action", N_ ("Action"), N_ ("What to do; if none, its first action"),
          GB_REFERENT_ACTION),
  VALUE,
  { 0 },
};

static const GbProperty set_properties[] = {
  TARGET (NULL),
  MEMBER ("property", N_ ("Property"), N_ ("What to change"), GB_REFERENT_SETTABLE),
  NEW_VALUE,
  { 0 },
};

static const GbProperty glide_properties[] = {
  TARGET (NULL),
  MEMBER ("property", N_ ("Property"), N_ ("What to change"), GB_REFERENT_GLIDABLE),
  NEW_VALUE,
  SECONDS,
  /* Translators: “Easing” as in animation. */
  { "easing", N_ ("Easing"), N_ ("How its pace changes on the way"), .type = GB_VALUE_CHOICE,
    .offset = offsetof (GbStep, easing), .choices = easings },
  { 0 },
};

static const GbProperty steer_properties[] = {
  TARGET (NULL),
  { "axis", N_ ("Direction"), N_ ("Which way it moves"), .type = GB_VALUE_CHOICE,
    .offset = offsetof (GbStep, axis), .choices = axes },
  { "backKey", N_ ("Back key"), N_ ("Moves it left or up while held"), .type = GB_VALUE_KEY,
    .offset = offsetof (GbStep, back_key), .initial = GB_KEY_ARROW_LEFT },
  { "forthKey", N_ ("Forward key"), N_ ("Moves it right or down while held"), .type = GB_VALUE_KEY,
    .offset = offsetof (GbStep, forth_key), .initial = GB_KEY_ARROW_RIGHT },
  { "speed", N_ ("Speed"), N_ ("How fast it moves"), N_ ("L/s"), .offset = offsetof (GbStep, value),
    .max = GB_MAX_SPEED, .initial = 15 },
  /* Translators: “Least” is a lower limit. */
  { "min", N_ ("Least"), N_ ("The lowest X or Y that it may take"), N_ ("L"),
    .offset = offsetof (GbStep, least), .min = -GB_MAX_BOARD_SIDE, .max = GB_MAX_BOARD_SIDE },
  /* Translators: “Most” is an upper limit. */
  { "max", N_ ("Most"), N_ ("The highest X or Y that it may take"), N_ ("L"),
    .offset = offsetof (GbStep, most), .min = -GB_MAX_BOARD_SIDE, .max = GB_MAX_BOARD_SIDE,
    .initial = 19 },
  { 0 },
};

static const GbProperty send_properties[] = { TARGET ("message"), { 0 } };

static const GbProperty sound_properties[] = {
  { "sound", N_ ("Sound"), N_ ("One of the board’s sounds"), .type = GB_VALUE_REFERENCE,
    .offset = offsetof (GbStep, sound), .referent = GB_REFERENT_RESOURCE, .referent_tag = "sound" },
  { "volume", N_ ("Volume"), N_ ("From silent to full"), .offset = offsetof (GbStep, value),
    .max = 1, .initial = 1 },
  { 0 },
};

static const GbProperty banner_properties[] = {
  { "text", N_ ("Text"), N_ ("It may hold {score} and the like, as a display’s may"),
    .type = GB_VALUE_TEXT, .offset = offsetof (GbStep, text), .initial_text = "" },
  SECONDS,
  { 0 },
};

static const GbProperty target_properties[] = { TARGET (NULL), { 0 } };

static const GbProperty repeat_properties[] = {
  { "times", N_ ("Times"), N_ ("How often; 0 means for ever"), .type = GB_VALUE_WHOLE,
    .offset = offsetof (GbStep, times), .max = 1000000 },
  { 0 },
};

static const GbProperty no_properties[] = { { 0 } };

#define STEP(tag, label, help, properties)                                                         \
  {                                                                                                \
    GB_RECORD_STEP, tag, label, help, sizeof (GbStep), properties                                  \
  }

const GbSchema gb_step_schemas[GB_N_STEP_TYPES] = {
  [GB_STEP_WAIT] = STEP ("wait", N_ ("Wait"), N_ ("Lets some time pass"), wait_properties),
  [GB_STEP_WAIT_FOR] = STEP ("waitFor", N_ ("Wait for"), N_ ("Waits until a gizmo raises an event"),
                             wait_for_properties),
  /* Translators: this and the other names of steps are mostly verbs. */
  [GB_STEP_DO] = STEP ("do", N_ ("Do"), N_ ("Runs an action of a gizmo"), do_properties),
  [GB_STEP_SET] = STEP ("set", N_ ("Set"), N_ ("Changes a property at once"), set_properties),
  [GB_STEP_GLIDE] =
    STEP ("glide", N_ ("Glide"), N_ ("Changes a number or a colour gradually"), glide_properties),
  [GB_STEP_STEER] =
    STEP ("steer", N_ ("Steer"),
          N_ ("Moves a gizmo while keys are held, until the list is stopped"), steer_properties),
  [GB_STEP_SEND] = STEP ("send", N_ ("Send"), N_ ("Sends a message"), send_properties),
  /* Translators: “Play” is a step that plays a sound. */
  [GB_STEP_SOUND] = STEP ("play", N_ ("Play"), N_ ("Starts a sound"), sound_properties),
  [GB_STEP_BANNER] = STEP ("banner", N_ ("Banner"), N_ ("Shows text across the board for a time"),
                           banner_properties),
  [GB_STEP_ADD] =
    STEP ("add", N_ ("Add"), N_ ("Brings a gizmo or a group into play afresh, as it was built"),
          target_properties),
  [GB_STEP_REMOVE] =
    STEP ("remove", N_ ("Remove"), N_ ("Hides and disables a gizmo or a group"), target_properties),
  [GB_STEP_REPEAT] =
    STEP ("repeat", N_ ("Repeat"), N_ ("Runs the steps inside it in order, over and over"),
          repeat_properties),
  [GB_STEP_TOGETHER] =
    STEP ("together", N_ ("Together"),
          N_ ("Runs the steps inside it at once, until all have finished"), no_properties),
};

GbStep *
gb_step_new (GbStepType type, int depth)
{
  GbStep *step = (GbStep *) gb_record_new (&gb_step_schemas[type]);

  step->depth = depth;
  return step;
}

GbSteps *
gb_steps_new (const GbStep *const *steps, guint len)
{
  GbSteps *tree = g_malloc (sizeof (GbSteps) + len * sizeof (GbStep *));

  tree->len = len;
  for (guint i = 0; i < len; i++)
    tree->at[i] = (const GbStep *) gb_record_ref (&steps[i]->record);
  return tree;
}

void
gb_steps_free (GbSteps *steps)
{
  for (guint i = 0; i < steps->len; i++)
    gb_record_unref (&steps->at[i]->record);
  g_free (steps);
}

gboolean
gb_steps_equal (const GbSteps *a, const GbSteps *b)
{
  if (a->len != b->len)
    return FALSE;
  for (guint i = 0; i < a->len; i++)
    if (a->at[i]->depth != b->at[i]->depth || a->at[i]->record.schema != b->at[i]->record.schema
        || gb_record_compare (&a->at[i]->record, &b->at[i]->record) != 0)
      return FALSE;
  return TRUE;
}

GbStep *
gb_steps_edit (GbSteps *steps, guint index)
{
  GbStep *copy = (GbStep *) gb_record_copy (&steps->at[index]->record);

  gb_record_unref (&steps->at[index]->record);
  steps->at[index] = copy;
  return copy;
}

guint
gb_steps_skip (const GbSteps *steps, guint index)
{
  guint end = index + 1;

  while (end < steps->len && steps->at[end]->depth > steps->at[index]->depth)
    end++;
  return end;
}

gboolean
gb_property_can_be_set (const GbProperty *property)
{
  if (gb_property_is_pose (property))
    return TRUE;
  return !property->fixed && property->section != GB_SECTION_PLACE
         && property->type != GB_VALUE_PATH && property->type != GB_VALUE_STEPS;
}

gboolean
gb_property_can_glide (const GbProperty *property)
{
  return gb_property_can_be_set (property)
         && (property->type == GB_VALUE_NUMBER || property->type == GB_VALUE_COLOUR);
}
