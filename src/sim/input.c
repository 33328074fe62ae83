/* The first phase of a tick, which only notes what the player has done. */
#include "sim/state.h"

static gboolean
is_bound (const GbLayout *layout, GbKey key)
{
  return gb_layout_has_key_wire (layout, gb_layout_seek_key (layout, key), key);
}

gboolean
gb_world_uses_key (const GbWorld *world, GbKey key)
{
  return is_bound (world->layout, key) || is_bound (world->layout, gb_key_without_side (key))
         || (key == GB_KEY_MOUSE_LEFT && world->layout->clickables.len > 0);
}

void
gb_world_send_key (GbWorld *world, GbKey key, GbKeyDirection direction)
{
  GbKey either_side = gb_key_without_side (key);

  gb_world_note (world, GB_NOTE_KEY, key, direction);
  if (either_side != key && is_bound (world->layout, either_side))
    gb_world_note (world, GB_NOTE_KEY, either_side, direction);
}

void
gb_world_set_pointer (GbWorld *world, GbVec position)
{
  world->pointer = position;
}

void
gb_world_send_inputs (GbWorld *world, const GbInputs *inputs)
{
  for (guint i = gb_inputs_count_before (inputs, world->ticks);
       i < inputs->len && gb_inputs_get (inputs, i)->ticks == world->ticks; i++) {
    const GbInput *input = gb_inputs_get (inputs, i);

    if (input->key != GB_KEY_NONE)
      gb_world_send_key (world, input->key, input->direction);
    else if (input->variation != 0)
      gb_world_vary (world, input->variation);
    else
      gb_world_set_pointer (world, input->pointer);
  }
}
