#include "play/game.h"

#include "model/limits.h"
#include "play/hands.h"
#include "play/pace.h"

/* The longest that ticks may keep the main loop from the window. */
#define MAX_BUSY_MICROSECONDS 8000

/* A seek gets longer at first, so that most are over before the next frame is drawn. */
#define MAX_FIRST_SEEK_MICROSECONDS 30000

struct _GbGame {
  GObject parent;

  GbTimeline *timeline;
  GbHands hands;
  GbReplayMode mode;
  gboolean pauses_at_end;

  GbTimeFunc get_time;
  GbPace pace;
  double speed;
  guint timer;       /* 0 while paused */
  guint seek_source; /* 0 unless a seek is under way */
  GbGizmo *watched;
};

enum {
  PROP_PAUSED = 1,
  PROP_SPEED,
  PROP_SEEKING,
  N_PROPS
};
enum {
  TICKED,
  BRANCHED,
  JUMPED,
  RESTARTED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void gb_game_subject_init (GbSubjectInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (GbGame, gb_game, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GB_TYPE_SUBJECT, gb_game_subject_init))

static const GbRecord *
gb_game_watch (GbSubject *subject, GbId id)
{
  GbGame *self = GB_GAME (subject);
  const GbBoard *board = gb_world_get_board (gb_game_get_world (self));

  if (gb_board_get_gizmo (board, id) == NULL)
    return gb_board_get (board, id);
  if (self->watched == NULL || self->watched->record.id != id) {
    gb_gizmo_unref (self->watched);
    self->watched = gb_world_copy_live_gizmo (gb_game_get_world (self), id);
  }
  return &self->watched->record;
}

static void
report_watched (GbGame *self)
{
  g_autoptr (GbGizmo) before = self->watched;
  g_autoptr (GbChange) change = NULL;

  if (before == NULL)
    return;
  self->watched = gb_world_copy_live_gizmo (gb_game_get_world (self), before->record.id);
  change = gb_change_new ();
  gb_change_add (change, &before->record, &self->watched->record);
  gb_subject_notify (GB_SUBJECT (self), change);
}

static void
start_pace (GbGame *self)
{
  gb_pace_start (&self->pace, self->get_time (), self->speed);
}

static gboolean
is_running (GbGame *self)
{
  return self->timer != 0 && !gb_game_is_seeking (self);
}

static void
run_tick (GbGame *self)
{
  if (!gb_game_is_replaying (self)) {
    self->mode = GB_REPLAY_TAKE_OVER;
    self->pauses_at_end = FALSE;
    gb_hands_tell (&self->hands, self->timeline);
  }
  gb_timeline_tick (self->timeline);
  g_signal_emit (self, signals[TICKED], 0);
  if (self->pauses_at_end && !gb_game_is_replaying (self))
    gb_game_set_paused (self, TRUE);
}

/* Returns the moment that the game has reached. */
static gint64
run_due_ticks (GbGame *self)
{
  gint64 now = self->get_time ();

  while (is_running (self) && self->get_time () - now < MAX_BUSY_MICROSECONDS
         && gb_pace_take_tick (&self->pace, now))
    run_tick (self);
  return now;
}

/* Observers are left to gb_game_catch_up(), which comes once a frame. */
static gboolean
on_timer (gpointer data)
{
  run_due_ticks (data);
  return G_SOURCE_CONTINUE;
}

double
gb_game_catch_up (GbGame *self)
{
  gint64 now;

  g_return_val_if_fail (GB_IS_GAME (self), 1);

  now = run_due_ticks (self);
  report_watched (self);
  return is_running (self) ? gb_pace_get_share (&self->pace, now) : 1;
}

gboolean
gb_game_get_paused (GbGame *self)
{
  g_return_val_if_fail (GB_IS_GAME (self), FALSE);

  return self->timer == 0;
}

void
gb_game_set_paused (GbGame *self, gboolean paused)
{
  g_return_if_fail (GB_IS_GAME (self));

  if (!paused == !gb_game_get_paused (self))
    return;
  if (paused) {
    g_clear_handle_id (&self->timer, g_source_remove);
    report_watched (self);
  } else {
    /* Below input and drawing, so that a board too heavy for real time cannot starve them. */
    self->timer = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, 1000 / GB_TICKS_PER_SECOND, on_timer,
                                      self, NULL);
    start_pace (self);
  }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PAUSED]);
}

double
gb_game_get_speed (GbGame *self)
{
  g_return_val_if_fail (GB_IS_GAME (self), 1);

  return self->speed;
}

void
gb_game_set_speed (GbGame *self, double speed)
{
  g_return_if_fail (GB_IS_GAME (self));

  speed = CLAMP (speed, GB_GAME_MIN_SPEED, GB_GAME_MAX_SPEED);
  if (speed == self->speed)
    return;
  self->speed = speed;
  start_pace (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SPEED]);
}

static void
stop_seeking (GbGame *self)
{
  if (!gb_game_is_seeking (self))
    return;
  g_clear_handle_id (&self->seek_source, g_source_remove);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SEEKING]);
}

static void
finish_jump (GbGame *self)
{
  stop_seeking (self);
  gb_hands_let_go (&self->hands);
  start_pace (self);
  g_signal_emit (self, signals[JUMPED], 0);
  report_watched (self);
}

/* Returns whether there is further to go. */
static gboolean
seek_for (GbGame *self, gint64 microseconds)
{
  gint64 deadline = self->get_time () + microseconds;

  while (gb_timeline_advance_seek (self->timeline))
    if (self->get_time () >= deadline)
      return TRUE;
  finish_jump (self);
  return FALSE;
}

static gboolean
on_seek_idle (gpointer data)
{
  return seek_for (data, MAX_BUSY_MICROSECONDS);
}

void
gb_game_seek (GbGame *self, guint64 ticks)
{
  g_return_if_fail (GB_IS_GAME (self));

  gb_timeline_begin_seek (self->timeline, ticks);
  if (!gb_game_is_seeking (self) && seek_for (self, MAX_FIRST_SEEK_MICROSECONDS)) {
    self->seek_source = g_idle_add (on_seek_idle, self);
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SEEKING]);
  }
}

gboolean
gb_game_is_seeking (GbGame *self)
{
  g_return_val_if_fail (GB_IS_GAME (self), FALSE);

  return self->seek_source != 0;
}

void
gb_game_step (GbGame *self)
{
  g_return_if_fail (GB_IS_GAME (self));

  gb_game_set_paused (self, TRUE);
  if (gb_game_is_seeking (self))
    gb_game_seek (self, gb_timeline_get_goal (self->timeline) + 1);
  else
    run_tick (self);
  report_watched (self);
}

void
gb_game_step_back (GbGame *self)
{
  g_return_if_fail (GB_IS_GAME (self));

  gb_game_set_paused (self, TRUE);
  gb_game_seek (self, MAX (gb_timeline_get_goal (self->timeline), 1) - 1);
}

void
gb_game_restart (GbGame *self)
{
  gb_game_replay (self, NULL, 0, GB_REPLAY_TAKE_OVER);
}

void
gb_game_replay (GbGame *self, const GbInputs *inputs, guint64 ticks, GbReplayMode mode)
{
  g_return_if_fail (GB_IS_GAME (self));

  gb_timeline_reset (self->timeline, inputs, ticks);
  self->mode = mode;
  self->pauses_at_end = ticks > 0;
  g_signal_emit (self, signals[BRANCHED], 0);
  finish_jump (self);
  g_signal_emit (self, signals[RESTARTED], 0);
}

gboolean
gb_game_is_replaying (GbGame *self)
{
  g_return_val_if_fail (GB_IS_GAME (self), FALSE);

  return gb_world_get_ticks (gb_game_get_world (self)) < gb_timeline_get_end (self->timeline);
}

void
gb_game_take_over (GbGame *self)
{
  g_return_if_fail (GB_IS_GAME (self));

  if (!gb_game_is_replaying (self) || gb_game_is_seeking (self))
    return;
  gb_timeline_cut (self->timeline);
  g_signal_emit (self, signals[BRANCHED], 0);
}

gboolean
gb_game_send_key (GbGame *self, GbKey key, GbKeyDirection direction)
{
  g_return_val_if_fail (GB_IS_GAME (self), FALSE);

  if (!gb_world_uses_key (gb_game_get_world (self), key))
    return FALSE;

  /* The key belongs to the present tick, not to one that is overdue. */
  run_due_ticks (self);
  if (!gb_hands_move_key (&self->hands, key, direction))
    return TRUE;
  if (direction == GB_KEY_DOWN && self->mode == GB_REPLAY_TAKE_OVER)
    gb_game_take_over (self);
  if (!gb_game_is_replaying (self) && !gb_game_is_seeking (self))
    gb_hands_tell_key (&self->hands, self->timeline, key, direction);
  return TRUE;
}

void
gb_game_set_pointer (GbGame *self, GbVec position)
{
  g_return_if_fail (GB_IS_GAME (self));

  gb_hands_move_pointer (&self->hands, position);
}

const GbWorld *
gb_game_get_world (GbGame *self)
{
  return gb_timeline_get_world (gb_game_get_timeline (self));
}

const GbTimeline *
gb_game_get_timeline (GbGame *self)
{
  g_return_val_if_fail (GB_IS_GAME (self), NULL);

  return self->timeline;
}

const GbInputs *
gb_game_get_inputs (GbGame *self)
{
  return gb_timeline_get_inputs (gb_game_get_timeline (self));
}

void
gb_game_keep_history (GbGame *self)
{
  g_return_if_fail (GB_IS_GAME (self));

  gb_timeline_keep_history (self->timeline, GB_GAME_SNAPSHOT_BYTES);
}

GbGame *
gb_game_new_for_world (GbWorld *world, GbTimeFunc get_time)
{
  GbGame *self = g_object_new (GB_TYPE_GAME, NULL);

  self->timeline = gb_timeline_new (world);
  self->get_time = get_time;
  gb_game_set_paused (self, FALSE);
  return self;
}

static void
gb_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  GbGame *self = GB_GAME (object);

  if (id == PROP_SPEED)
    g_value_set_double (value, self->speed);
  else
    g_value_set_boolean (value,
                         id == PROP_PAUSED ? gb_game_get_paused (self) : gb_game_is_seeking (self));
}

static void
gb_game_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_SPEED)
    gb_game_set_speed (GB_GAME (object), g_value_get_double (value));
  else
    gb_game_set_paused (GB_GAME (object), g_value_get_boolean (value));
}

static void
gb_game_finalize (GObject *object)
{
  GbGame *self = GB_GAME (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_handle_id (&self->seek_source, g_source_remove);
  gb_timeline_free (self->timeline);
  gb_hands_clear (&self->hands);
  gb_gizmo_unref (self->watched);
  G_OBJECT_CLASS (gb_game_parent_class)->finalize (object);
}

static void
gb_game_subject_init (GbSubjectInterface *interface)
{
  interface->watch = gb_game_watch;
}

static void
gb_game_class_init (GbGameClass *klass)
{
  static const char *const signal_names[N_SIGNALS] = { "ticked", "branched", "jumped",
                                                       "restarted" };
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = gb_game_get_property;
  object_class->set_property = gb_game_set_property;
  object_class->finalize = gb_game_finalize;

  properties[PROP_PAUSED] = g_param_spec_boolean ("paused", NULL, NULL, FALSE, flags);
  properties[PROP_SPEED] =
    g_param_spec_double ("speed", NULL, NULL, GB_GAME_MIN_SPEED, GB_GAME_MAX_SPEED, 1, flags);
  properties[PROP_SEEKING] =
    g_param_spec_boolean ("seeking", NULL, NULL, FALSE, flags & ~G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (signal_names[i], GB_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
gb_game_init (GbGame *self)
{
  gb_hands_init (&self->hands);
  self->mode = GB_REPLAY_TAKE_OVER;
  self->speed = 1;
}
