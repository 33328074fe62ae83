#include "desktop/input/game-input.h"

#include "desktop/input/pads.h"
#include "desktop/input/stand-ins.h"

#define STICK_SECONDS_PER_BOARD 1.2

/* The keys are those that the press sent, which a change of bindings must not leave down. */
typedef struct {
  GbButton button;
  GbButtons keys;
} Hold;

struct _GbGameInput {
  GObject parent;

  GbGame *game;
  GbButtons control_keys[GB_N_CONTROLS];
  gboolean is_listening;
  GbPadNeed pad_need;
  GArray *holds; /* of Hold */
  GbVec pointer;
};

G_DEFINE_FINAL_TYPE (GbGameInput, gb_game_input, G_TYPE_OBJECT)

static GbBox
get_board_box (GbGameInput *self)
{
  return gb_settings_get_box (
    gb_board_get_settings (gb_world_get_board (gb_game_get_world (self->game))));
}

GbButtons
gb_game_input_get_keys (GbGameInput *self, GbButton button)
{
  GbKey own = gb_button_to_key (button), control = gb_bindings_find_control (button);
  gboolean is_used = own != GB_KEY_NONE && gb_world_uses_key (gb_game_get_world (self->game), own);
  GbButtons keys = { .len = 0 };

  if (is_used)
    gb_buttons_add (&keys, own);
  for (guint i = 0; i < GB_N_CONTROLS; i++) {
    const GbButtons *sent = &self->control_keys[i];

    /* A classic board's own use of a key outranks our guess at it. */
    for (guint j = 0; gb_controls[i] == control && j < sent->len; j++)
      if (!is_used || gb_key_is_control (sent->at[j]))
        gb_buttons_add (&keys, sent->at[j]);
  }
  return keys;
}

static void
add_if_it_sends (GbGameInput *self, GbButtons *buttons, GbButton button, GbKey key)
{
  GbButtons keys = gb_game_input_get_keys (self, button);

  if (gb_buttons_contain (&keys, key))
    gb_buttons_add (buttons, button);
}

GbButtons
gb_game_input_get_buttons (GbGameInput *self, GbKey key)
{
  GbButtons buttons = { .len = 0 };

  if (!gb_key_is_control (key))
    gb_buttons_add (&buttons, key);
  for (GbButton button = GB_PAD_FIRST; button < GB_PAD_END; button++)
    add_if_it_sends (self, &buttons, button, key);
  for (guint i = 0; i < GB_N_CONTROLS; i++) {
    GbButtons bound = gb_bindings_get (gb_controls[i]);

    for (guint j = 0; j < bound.len; j++)
      add_if_it_sends (self, &buttons, bound.at[j], key);
  }
  return buttons;
}

static guint
find_hold (GbGameInput *self, GbButton button)
{
  guint index = 0;

  while (index < self->holds->len && g_array_index (self->holds, Hold, index).button != button)
    index++;
  return index;
}

static gboolean
is_key_held (GbGameInput *self, GbKey key)
{
  for (guint i = 0; i < self->holds->len; i++)
    if (gb_buttons_contain (&g_array_index (self->holds, Hold, i).keys, key))
      return TRUE;
  return FALSE;
}

static gboolean
press (GbGameInput *self, GbButton button)
{
  Hold hold = { button, gb_game_input_get_keys (self, button) };

  if (hold.keys.len > 0)
    g_array_append_val (self->holds, hold);

  /* Sending runs the ticks that are due, and one of them may end the game and our listening. */
  for (guint i = 0; i < hold.keys.len && self->is_listening; i++) {
    gb_game_send_key (self->game, hold.keys.at[i], GB_KEY_DOWN);
    if (!self->is_listening)
      gb_game_send_key (self->game, hold.keys.at[i], GB_KEY_UP);
  }
  return hold.keys.len > 0;
}

static void
release (GbGameInput *self, guint index)
{
  GbButtons keys = g_array_index (self->holds, Hold, index).keys;

  g_array_remove_index (self->holds, index);
  for (guint i = 0; i < keys.len; i++)
    if (!is_key_held (self, keys.at[i]))
      gb_game_send_key (self->game, keys.at[i], GB_KEY_UP);
}

gboolean
gb_game_input_send (GbGameInput *self, GbButton button, GbKeyDirection direction)
{
  guint index = find_hold (self, button);

  if (index == self->holds->len)
    return direction == GB_KEY_DOWN && self->is_listening && press (self, button);
  if (direction == GB_KEY_UP)
    release (self, index);
  return TRUE;
}

gboolean
gb_game_input_holds_modifier (GbGameInput *self)
{
  for (guint i = 0; i < self->holds->len; i++) {
    GbKey key = gb_key_without_side (g_array_index (self->holds, Hold, i).button);

    if (key == GB_KEY_CTRL || key == GB_KEY_ALT || key == GB_KEY_META)
      return TRUE;
  }
  return FALSE;
}

void
gb_game_input_release_all (GbGameInput *self)
{
  while (self->holds->len > 0)
    release (self, 0);
}

void
gb_game_input_move_pointer (GbGameInput *self, GbVec position)
{
  if (!self->is_listening)
    return;
  self->pointer = position;
  gb_game_set_pointer (self->game, position);
}

static void
update_pad_need (GbGameInput *self)
{
  GbPadNeed need = gb_game_get_paused (self->game) ? GB_PAD_NEED_MENUS : GB_PAD_NEED_GAME;

  gb_pads_set_need (gb_pads_get (), &self->pad_need, self->is_listening ? need : GB_PAD_NEED_NONE);
}

void
gb_game_input_set_listening (GbGameInput *self, gboolean listening)
{
  self->is_listening = listening;
  if (!listening)
    gb_game_input_release_all (self);
  update_pad_need (self);
}

static gboolean
on_pad_pressed (GbGameInput *self, GbPadButton button)
{
  return gb_game_input_send (self, button, GB_KEY_DOWN);
}

static void
on_pad_released (GbGameInput *self, GbPadButton button)
{
  gb_game_input_send (self, button, GB_KEY_UP);
}

static void
on_pads_polled (GbGameInput *self, double seconds, GbPads *pads)
{
  GbVec stick = gb_pads_get_stick (pads), size = gb_box_size (get_board_box (self));
  GbVec moved =
    gb_vec_step (self->pointer, stick, seconds * MAX (size.x, size.y) / STICK_SECONDS_PER_BOARD);

  if ((stick.x != 0 || stick.y != 0) && gb_world_watches_pointer (gb_game_get_world (self->game)))
    gb_game_input_move_pointer (self,
                                gb_vec (CLAMP (moved.x, 0, size.x), CLAMP (moved.y, 0, size.y)));
}

GbGameInput *
gb_game_input_new (GbGame *game)
{
  GbGameInput *self = g_object_new (GB_TYPE_GAME_INPUT, NULL);
  GbPads *pads = gb_pads_get ();

  self->game = g_object_ref (game);
  self->pointer = gb_box_centre (get_board_box (self));
  gb_stand_ins_find (gb_game_get_world (game), self->control_keys);

  g_signal_connect_object (game, "notify::paused", G_CALLBACK (update_pad_need), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (pads, "pressed", G_CALLBACK (on_pad_pressed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pads, "released", G_CALLBACK (on_pad_released), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pads, "polled", G_CALLBACK (on_pads_polled), self, G_CONNECT_SWAPPED);
  return self;
}

static void
gb_game_input_finalize (GObject *object)
{
  GbGameInput *self = GB_GAME_INPUT (object);

  gb_game_input_set_listening (self, FALSE);
  g_array_unref (self->holds);
  g_object_unref (self->game);
  G_OBJECT_CLASS (gb_game_input_parent_class)->finalize (object);
}

static void
gb_game_input_class_init (GbGameInputClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gb_game_input_finalize;
}

static void
gb_game_input_init (GbGameInput *self)
{
  self->holds = g_array_new (FALSE, FALSE, sizeof (Hold));
}
