#include "play/hands.h"

/* Finer than any pixel, and short in a replay file. */
#define POINTER_STEPS_PER_L 1000

static guint
find_key (const GArray *keys, GbKey key)
{
  guint index = 0;

  while (index < keys->len && g_array_index (keys, GbKey, index) != key)
    index++;
  return index;
}

static gboolean
move_key (GArray *held, GbKey key, GbKeyDirection direction)
{
  guint index = find_key (held, key);

  if ((index < held->len) == (direction == GB_KEY_DOWN))
    return FALSE;
  if (direction == GB_KEY_DOWN)
    g_array_append_val (held, key);
  else
    g_array_remove_index (held, index);
  return TRUE;
}

void
gb_hands_init (GbHands *hands)
{
  *hands = (GbHands){ .held = g_array_new (FALSE, FALSE, sizeof (GbKey)) };
}

void
gb_hands_clear (GbHands *hands)
{
  g_clear_pointer (&hands->held, g_array_unref);
}

gboolean
gb_hands_move_key (GbHands *hands, GbKey key, GbKeyDirection direction)
{
  return move_key (hands->held, key, direction);
}

void
gb_hands_move_pointer (GbHands *hands, GbVec position)
{
  GbVec rounded = gb_vec (round (position.x * POINTER_STEPS_PER_L) / POINTER_STEPS_PER_L,
                          round (position.y * POINTER_STEPS_PER_L) / POINTER_STEPS_PER_L);

  if (rounded.x != hands->pointer.x || rounded.y != hands->pointer.y)
    hands->has_told_pointer = FALSE;
  hands->has_pointer = TRUE;
  hands->pointer = rounded;
}

void
gb_hands_let_go (GbHands *hands)
{
  hands->has_told_keys = hands->has_told_pointer = FALSE;
}

static void
tell_pointer (GbHands *hands, GbTimeline *timeline)
{
  if (!hands->has_pointer || hands->has_told_pointer)
    return;
  gb_timeline_add_input (timeline, (GbInput){ .pointer = hands->pointer });
  hands->has_told_pointer = TRUE;
}

static void
add_key (GbHands *hands, GbTimeline *timeline, GbKey key, GbKeyDirection direction)
{
  if (key == GB_KEY_MOUSE_LEFT)
    tell_pointer (hands, timeline);
  gb_timeline_add_input (timeline, (GbInput){ .key = key, .direction = direction });
}

static void
add_keys_not_among (GbHands *hands, GbTimeline *timeline, const GArray *keys, const GArray *others,
                    GbKeyDirection direction)
{
  for (guint i = 0; i < keys->len; i++)
    if (find_key (others, g_array_index (keys, GbKey, i)) == others->len)
      add_key (hands, timeline, g_array_index (keys, GbKey, i), direction);
}

/* A run must see the press of a held key, or its release would toggle a flipper up. */
static void
tell_keys (GbHands *hands, GbTimeline *timeline)
{
  const GbInputs *inputs = gb_timeline_get_inputs (timeline);
  g_autoptr (GArray) told = g_array_new (FALSE, FALSE, sizeof (GbKey));

  for (guint i = 0; i < inputs->len; i++)
    if (gb_inputs_get (inputs, i)->key != GB_KEY_NONE)
      move_key (told, gb_inputs_get (inputs, i)->key, gb_inputs_get (inputs, i)->direction);
  add_keys_not_among (hands, timeline, told, hands->held, GB_KEY_UP);
  add_keys_not_among (hands, timeline, hands->held, told, GB_KEY_DOWN);
  hands->has_told_keys = TRUE;
}

void
gb_hands_tell (GbHands *hands, GbTimeline *timeline)
{
  if (!hands->has_told_keys)
    tell_keys (hands, timeline);
  if (gb_world_watches_pointer (gb_timeline_get_world (timeline)))
    tell_pointer (hands, timeline);
}

void
gb_hands_tell_key (GbHands *hands, GbTimeline *timeline, GbKey key, GbKeyDirection direction)
{
  if (hands->has_told_keys)
    add_key (hands, timeline, key, direction);
  else
    tell_keys (hands, timeline);
}
