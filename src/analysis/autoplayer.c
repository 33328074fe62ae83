#include "analysis/autoplayer.h"

#include "analysis/tiling.h"
#include "geometry/random.h"
#include "model/limits.h"
#include "model/step.h"

/* A bit for each key. A board with more has the rest left alone. */
typedef guint64 KeySet;
#define MAX_KEYS 64

/* A ball that is slower than this near a launcher is waiting for it, in L/s. */
#define WAITING_SPEED 1.0

typedef enum {
  PURPOSE_OTHER,
  PURPOSE_LAUNCH,
  PURPOSE_FLIP,
} Purpose;

typedef struct {
  double least, most;
} Seconds;

static const struct {
  Seconds reaction, hold;
} habits[] = {
  [PURPOSE_OTHER] = { { 0.5, 8 }, { 0.1, 1.5 } },
  [PURPOSE_LAUNCH] = { { 0.1, 0.6 }, { 0.3, 1.2 } },
  [PURPOSE_FLIP] = { { 0.02, 0.16 }, { 0.1, 0.35 } },
};

struct GbPlaybook {
  GbKey keys[MAX_KEYS];
  Purpose purposes[MAX_KEYS];
  guint n_keys;
  KeySet flip_keys, other_keys;
  GbTiling tiling;
  KeySet *calls;   /* by tile */
  GArray *buttons; /* of GbVec */
};

typedef enum {
  FINGER_IDLE,
  FINGER_ABOUT_TO_PRESS,
  FINGER_DOWN,
} FingerPhase;

typedef struct {
  FingerPhase phase;
  guint64 due_ticks;
} Finger;

struct GbAutoplayer {
  const GbPlaybook *playbook;
  guint64 random_state;
  KeySet called;
  Finger fingers[MAX_KEYS];
};

static gboolean
is_nudge (GbKey key)
{
  return key == GB_KEY_NUDGE_LEFT || key == GB_KEY_NUDGE_RIGHT || key == GB_KEY_NUDGE_UP;
}

/* Returns its bit, or none if it is not to be pressed. */
static KeySet
learn_key (GbPlaybook *playbook, GbKey key, Purpose purpose)
{
  guint index = 0;

  while (index < playbook->n_keys && playbook->keys[index] != key)
    index++;
  if (index == MAX_KEYS || key == GB_KEY_NONE || (is_nudge (key) && purpose == PURPOSE_OTHER))
    return 0;
  playbook->n_keys = MAX (playbook->n_keys, index + 1);
  playbook->keys[index] = key;
  playbook->purposes[index] = MAX (playbook->purposes[index], purpose);
  return (KeySet) 1 << index;
}

static Purpose
get_purpose (const GbGizmo *target)
{
  const GbKind *kind = gb_gizmo_get_kind (target);

  if (kind->control == GB_KEY_LAUNCH || gb_gizmo_is (target, GB_TRAIT_HOLDS_BALLS))
    return PURPOSE_LAUNCH;
  if (kind->control == GB_KEY_LEFT_FLIPPER || kind->control == GB_KEY_RIGHT_FLIPPER)
    return PURPOSE_FLIP;
  return PURPOSE_OTHER;
}

static void
learn_wire (GbPlaybook *playbook, GbKey key, const GbGizmo *target)
{
  Purpose purpose = get_purpose (target);
  KeySet bit = learn_key (playbook, key, purpose);
  GbBox reach;

  if (purpose == PURPOSE_OTHER)
    return;
  reach = gb_box_grow (gb_gizmo_get_bounds (target), purpose == PURPOSE_LAUNCH ? 1 : -0.1);
  GB_TILING_FOR_EACH (tile, &playbook->tiling, reach)
    playbook->calls[tile] |= bit;
}

static void
learn_gizmo (GbPlaybook *playbook, const GbGizmo *gizmo)
{
  const GbActionList *list = gb_record_as_action_list (&gizmo->record);

  for (guint i = 0; list != NULL && i < list->steps->len; i++) {
    learn_key (playbook, list->steps->at[i]->back_key, PURPOSE_OTHER);
    learn_key (playbook, list->steps->at[i]->forth_key, PURPOSE_OTHER);
  }
  if (gb_gizmo_get_kind (gizmo)->click != NULL) {
    GbVec centre = gb_box_centre (gb_gizmo_get_bounds (gizmo));

    learn_key (playbook, GB_KEY_MOUSE_LEFT, PURPOSE_OTHER);
    g_array_append_val (playbook->buttons, centre);
  }
}

GbPlaybook *
gb_playbook_new (const GbBoard *board)
{
  GbPlaybook *playbook = g_new0 (GbPlaybook, 1);

  playbook->tiling = gb_tiling (gb_board_get_settings (board), 1);
  playbook->calls = g_new0 (KeySet, gb_tiling_count (&playbook->tiling));
  playbook->buttons = g_array_new (FALSE, FALSE, sizeof (GbVec));
  GB_BOARD_FOR_EACH (record, board) {
    const GbWire *wire = gb_record_as_wire (record);

    if (wire != NULL && gb_source_is_key (wire->source))
      learn_wire (playbook, wire->source.key, gb_board_get_gizmo (board, wire->target));
    else if (gb_record_as_gizmo (record) != NULL)
      learn_gizmo (playbook, gb_record_as_gizmo (record));
  }
  for (guint i = 0; i < playbook->n_keys; i++) {
    playbook->flip_keys |= (KeySet) (playbook->purposes[i] == PURPOSE_FLIP) << i;
    playbook->other_keys |= (KeySet) (playbook->purposes[i] == PURPOSE_OTHER) << i;
  }
  return playbook;
}

void
gb_playbook_free (GbPlaybook *playbook)
{
  g_free (playbook->calls);
  g_array_unref (playbook->buttons);
  g_free (playbook);
}

GbAutoplayer *
gb_autoplayer_new (const GbPlaybook *playbook, guint64 seed)
{
  GbAutoplayer *player = g_new (GbAutoplayer, 1);

  *player = (GbAutoplayer){ playbook, seed };
  return player;
}

void
gb_autoplayer_free (GbAutoplayer *player)
{
  g_free (player);
}

void
gb_autoplayer_see (GbAutoplayer *player, const GbBallReport *ball)
{
  const GbPlaybook *playbook = player->playbook;
  KeySet calls = playbook->calls[gb_tiling_find (&playbook->tiling, ball->position)];

  if (ball->status == GB_BALL_GONE)
    return;
  player->called |= gb_vec_length2 (ball->velocity) < WAITING_SPEED * WAITING_SPEED
                      ? calls
                      : calls & playbook->flip_keys;
}

static guint64
draw_ticks (GbAutoplayer *player, Seconds range)
{
  return gb_seconds_to_ticks (
    range.least + (range.most - range.least) * gb_random_next (&player->random_state));
}

/* At a button if there is one, but not always, since the pointer may have other uses. */
static GbVec
aim_pointer (GbAutoplayer *player)
{
  const GbPlaybook *playbook = player->playbook;
  guint n_buttons = playbook->buttons->len;
  guint choice = (guint) (gb_random_next (&player->random_state) * (n_buttons + 1));
  double share = gb_random_next (&player->random_state);

  if (choice < n_buttons)
    return g_array_index (playbook->buttons, GbVec, choice);
  return gb_tiling_get_centre (&playbook->tiling,
                               (guint) (share * gb_tiling_count (&playbook->tiling)));
}

static void
move_finger (GbAutoplayer *player, guint index, guint64 ticks, GbInputs *inputs)
{
  GbKey key = player->playbook->keys[index];
  Purpose purpose = player->playbook->purposes[index];
  Finger *finger = &player->fingers[index];

  switch (finger->phase) {
  case FINGER_IDLE:
    if ((player->called >> index & 1) != 0)
      *finger =
        (Finger){ FINGER_ABOUT_TO_PRESS, ticks + draw_ticks (player, habits[purpose].reaction) };
    break;
  case FINGER_ABOUT_TO_PRESS:
    if (key >= GB_KEY_MOUSE_LEFT && key <= GB_KEY_MOUSE_RIGHT)
      gb_inputs_add (inputs, (GbInput){ ticks, .pointer = aim_pointer (player) });
    gb_inputs_add (inputs, (GbInput){ ticks, key, GB_KEY_DOWN });
    *finger = (Finger){ FINGER_DOWN, ticks + draw_ticks (player, habits[purpose].hold) };
    break;
  case FINGER_DOWN:
    gb_inputs_add (inputs, (GbInput){ ticks, key, GB_KEY_UP });
    *finger = (Finger){ FINGER_IDLE, ticks + draw_ticks (player, habits[purpose].hold) };
    break;
  }
}

void
gb_autoplayer_act (GbAutoplayer *player, const GbWorld *world, GbInputs *inputs)
{
  guint64 ticks = gb_world_get_ticks (world);

  player->called |= player->playbook->other_keys;
  for (guint i = 0; i < player->playbook->n_keys; i++)
    if (player->fingers[i].due_ticks <= ticks)
      move_finger (player, i, ticks, inputs);
  player->called = 0;
}
