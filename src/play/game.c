#include "play/game.h"

#include "model/limits.h"
#include "play/pace.h"

/* The longest that ticks may keep the main loop from the window. */
#define MAX_BUSY_MICROSECONDS 8000

struct _GbGame {
  GObject parent;

  GbWorld *start; /* never run, so that a restart need not compile the board again */
  GbWorld *world;
  GbTimeFunc get_time;
  GbPace pace;
  guint timer; /* 0 while paused */
  GArray *held_keys;
  gboolean has_pointer;
  GbVec pointer;
  GbGizmo *watched;
};

enum {
  PROP_PAUSED = 1,
  N_PROPS
};
enum {
  TICKED,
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

  if (gb_board_get_gizmo (gb_world_get_board (self->world), id) == NULL)
    return gb_board_get (gb_world_get_board (self->world), id);
  if (self->watched == NULL || self->watched->record.id != id) {
    gb_gizmo_unref (self->watched);
    self->watched = gb_world_copy_live_gizmo (self->world, id);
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
  self->watched = gb_world_copy_live_gizmo (self->world, before->record.id);
  change = gb_change_new ();
  gb_change_add (change, &before->record, &self->watched->record);
  gb_subject_notify (GB_SUBJECT (self), change);
}

static void
run_tick (GbGame *self)
{
  gb_world_tick (self->world);
  g_signal_emit (self, signals[TICKED], 0);
}

/* Returns the moment that the game has reached. */
static gint64
run_due_ticks (GbGame *self)
{
  gint64 now = self->get_time ();

  while (self->timer != 0 && self->get_time () - now < MAX_BUSY_MICROSECONDS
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
  return self->timer != 0 ? gb_pace_get_share (&self->pace, now) : 1;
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
    gb_pace_start (&self->pace, self->get_time ());
  }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PAUSED]);
}

void
gb_game_step (GbGame *self)
{
  g_return_if_fail (GB_IS_GAME (self));

  gb_game_set_paused (self, TRUE);
  run_tick (self);
  report_watched (self);
}

void
gb_game_restart (GbGame *self)
{
  g_return_if_fail (GB_IS_GAME (self));

  gb_world_free (self->world);
  self->world = gb_world_copy (self->start);
  gb_pace_start (&self->pace, self->get_time ());

  if (self->has_pointer)
    gb_world_set_pointer (self->world, self->pointer);

  /* The new world must see the press of a held key, or its release would toggle a flipper up. */
  for (guint i = 0; i < self->held_keys->len; i++)
    gb_world_send_key (self->world, g_array_index (self->held_keys, GbKey, i), GB_KEY_DOWN);
  g_signal_emit (self, signals[RESTARTED], 0);
  report_watched (self);
}

gboolean
gb_game_send_key (GbGame *self, GbKey key, GbKeyDirection direction)
{
  guint index = 0;

  g_return_val_if_fail (GB_IS_GAME (self), FALSE);

  if (!gb_world_uses_key (self->world, key))
    return FALSE;
  while (index < self->held_keys->len && g_array_index (self->held_keys, GbKey, index) != key)
    index++;
  if ((index < self->held_keys->len) == (direction == GB_KEY_DOWN))
    return TRUE;

  if (direction == GB_KEY_DOWN)
    g_array_append_val (self->held_keys, key);
  else
    g_array_remove_index (self->held_keys, index);

  /* The key belongs to the present tick, not to one that is overdue. */
  run_due_ticks (self);
  gb_world_send_key (self->world, key, direction);
  return TRUE;
}

void
gb_game_set_pointer (GbGame *self, GbVec position)
{
  g_return_if_fail (GB_IS_GAME (self));

  self->has_pointer = TRUE;
  self->pointer = position;
  gb_world_set_pointer (self->world, position);
}

void
gb_game_release_keys (GbGame *self)
{
  g_return_if_fail (GB_IS_GAME (self));

  while (self->held_keys->len > 0)
    gb_game_send_key (self, g_array_index (self->held_keys, GbKey, 0), GB_KEY_UP);
}

const GbWorld *
gb_game_get_world (GbGame *self)
{
  g_return_val_if_fail (GB_IS_GAME (self), NULL);

  return self->world;
}

GbGame *
gb_game_new (const GbBoard *board, GbTimeFunc get_time)
{
  GbGame *self = g_object_new (GB_TYPE_GAME, NULL);

  self->start = gb_world_new (board);
  self->world = gb_world_copy (self->start);
  self->get_time = get_time;
  gb_game_set_paused (self, FALSE);
  return self;
}

static void
gb_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, gb_game_get_paused (GB_GAME (object)));
}

static void
gb_game_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  gb_game_set_paused (GB_GAME (object), g_value_get_boolean (value));
}

static void
gb_game_finalize (GObject *object)
{
  GbGame *self = GB_GAME (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  gb_world_free (self->start);
  gb_world_free (self->world);
  g_array_unref (self->held_keys);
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
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = gb_game_get_property;
  object_class->set_property = gb_game_set_property;
  object_class->finalize = gb_game_finalize;

  properties[PROP_PAUSED] =
    g_param_spec_boolean ("paused", NULL, NULL, FALSE,
                          G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[TICKED] =
    g_signal_new ("ticked", GB_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[RESTARTED] = g_signal_new ("restarted", GB_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 0);
}

static void
gb_game_init (GbGame *self)
{
  self->held_keys = g_array_new (FALSE, FALSE, sizeof (GbKey));
}
