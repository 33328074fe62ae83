#include "model/check.h"

#include "model/limits.h"

#include <glib/gi18n.h>

static const GbTerm expectations[] = {
  [GB_EXPECT_EVENT] = { "event", N_ ("It happens") },
  [GB_EXPECT_NO_EVENT] = { "noEvent", N_ ("It never happens") },
  [GB_EXPECT_SCORE] = { "score", N_ ("The score is reached") },
  { 0 },
};

static const GbProperty properties[] = {
  { "name", N_ ("Name"), N_ ("What results call it"), .type = GB_VALUE_TEXT,
    .offset = offsetof (GbCheck, name), .initial_text = "", .required = TRUE },
  { "expect", N_ ("Passes if"), N_ ("What the board must do in the time"), .type = GB_VALUE_CHOICE,
    .offset = offsetof (GbCheck, expectation), .choices = expectations },
  { "gizmo", N_ ("Gizmo"), N_ ("Whose event is watched"), .type = GB_VALUE_REFERENCE,
    .offset = offsetof (GbCheck, gizmo), .referent = GB_REFERENT_GIZMO },
  { "event", N_ ("Event"), N_ ("The event that is watched, if not the gizmo’s first"),
    .type = GB_VALUE_REFERENCE, .offset = offsetof (GbCheck, event),
    .referent = GB_REFERENT_EVENT },
  /* Translators: “Times” is how many times. */
  { "times", N_ ("Times"), N_ ("How often the event must happen, at least"), .type = GB_VALUE_WHOLE,
    .offset = offsetof (GbCheck, times), .min = 1, .max = GB_MAX_VALUE, .initial = 1 },
  { "score", N_ ("Score"), N_ ("The score that must be reached"), .type = GB_VALUE_NUMBER,
    .offset = offsetof (GbCheck, score), .min = 1, .max = GB_MAX_VALUE, .initial = 1 },
  /* Translators: “Within” is followed by a number of seconds. */
  { "within", N_ ("Within"), N_ ("How long the board is played for"), N_ ("s"),
    .type = GB_VALUE_NUMBER, .offset = offsetof (GbCheck, seconds), .min = 0.01,
    .max = GB_MAX_SECONDS, .initial = 10 },
  { "inputs", N_ ("Player input"), N_ ("What the player does, such as 1.5:space:down 2:space:up"),
    .type = GB_VALUE_INPUTS, .offset = offsetof (GbCheck, inputs), .initial_text = "" },
  { 0 },
};

const GbSchema gb_check_schema = {
  /* Translators: “Check” is a noun: an automatic test of a board. */
  GB_RECORD_CHECK,  "check",    N_ ("Check"), N_ ("Something that the board is expected to do"),
  sizeof (GbCheck), properties,
};

GbCheck *
gb_check_new (void)
{
  return (GbCheck *) gb_record_new (&gb_check_schema);
}

void
gb_check_unref (const GbCheck *check)
{
  gb_record_unref ((const GbRecord *) check);
}
