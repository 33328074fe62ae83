#include "fuzz.h"
#include "play/replay.h"

/* What is read is written, and read again alike. */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GbReplay) replay = gb_replay_load_bytes (bytes, "f", NULL);
  g_autoptr (GBytes) saved = replay != NULL ? gb_replay_to_bytes (replay) : NULL;
  g_autoptr (GbReplay) again = saved != NULL ? gb_replay_load_bytes (saved, "f", NULL) : NULL;

  if (replay == NULL)
    return 0;
  g_assert_nonnull (again);
  g_assert_cmpuint (again->ticks, ==, replay->ticks);
  g_assert_true (gb_inputs_equal (again->inputs, replay->inputs));
  return 0;
}
