/* What a player did, and when. A board and its inputs decide a whole run. */
#pragma once

#include "geometry/vec.h"
#include "model/key.h"

typedef struct {
  guint64 ticks; /* that have run when it happens */
  GbKey key;     /* GB_KEY_NONE for a variation, or else a move of the pointer */
  GbKeyDirection direction;
  GbVec pointer;
  guint64 variation; /* if not 0, makes this one of a survey's runs: see gb_world_vary() */
} GbInput;

/* Of GbInput, in order of time. */
typedef GArray GbInputs;

GbInputs *gb_inputs_new (void);
GbInputs *gb_inputs_copy (const GbInputs *inputs);
gboolean gb_inputs_equal (const GbInputs *a, const GbInputs *b);

static inline const GbInput *
gb_inputs_get (const GbInputs *inputs, guint index)
{
  return &g_array_index (inputs, GbInput, index);
}

/* After any others of the same time. */
void gb_inputs_add (GbInputs *inputs, GbInput input);

/* How many happen before so many ticks have run. */
guint gb_inputs_count_before (const GbInputs *inputs, guint64 ticks);

/* Takes "SECONDS:KEY:down", "SECONDS:KEY:up", "SECONDS:X:Y" or "SECONDS:survey:VARIATION". */
gboolean gb_input_parse (const char *text, GbInput *input, GError **error);

/* Any number of those, with white space between them. */
GbInputs *gb_inputs_parse (const char *text, GError **error);
void gb_inputs_append (GString *text, const GbInputs *inputs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbInputs, g_array_unref)
