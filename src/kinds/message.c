#include "kinds/badge.h"

typedef struct {
  GbGizmo gizmo;
  char *text;
} Message;

enum {
  EVENT_RECEIVED
};

static const GbTerm events[] = { [EVENT_RECEIVED] = { "received", N_ ("is received") }, { 0 } };
static const GbTerm actions[] = { { "send", N_ ("send") }, { 0 } };

static const GbProperty properties[] = {
  GB_PROPERTIES_BADGE,
  { "text", N_ ("Text"), N_ ("If any, what displays show for {message} once it has been sent"),
    .type = GB_VALUE_TEXT, GB_SECTION_RULES, offsetof (Message, text), .initial_text = "" },
  { 0 },
};

/* An envelope. */
static void
message_look (const GbGizmo *gizmo, const GbState *state, GbLook *look)
{
  GbVec seal = gb_vec (0.5, 0.54);

  gb_badge_add_plate (look);
  gb_look_add (look, GB_ROLE_LIGHT, gb_shape_box ((GbBox){ { 0.2, 0.29 }, { 0.8, 0.71 } }, 0.05));
  gb_look_add (look, GB_ROLE_DARK, gb_shape_capsule (gb_vec (0.2, 0.3), seal, 0.028));
  gb_look_add (look, GB_ROLE_DARK, gb_shape_capsule (gb_vec (0.8, 0.3), seal, 0.028));
}

static void
message_act (const GbGizmo *gizmo, GbState *state, guint action, double value, GbEffects *effects)
{
  if (*((const Message *) gizmo)->text != '\0')
    GB_EFFECT (effects, announce);
  GB_EFFECT (effects, emit, EVENT_RECEIVED);
}

const GbKind gb_kind_message = {
  .schema = { GB_RECORD_GIZMO, "message", N_ ("Message"),
              N_ ("A name that any gizmo can send and any number can listen for"), sizeof (Message),
              properties },
  GB_KIND_BADGE (0),
  .hue = GB_HUE_TEAL,
  .events = events,
  .actions = actions,
  .look = message_look,
  .waits = gb_always_waits,
  .state_size = sizeof (GbState),
  .act = message_act,
};
