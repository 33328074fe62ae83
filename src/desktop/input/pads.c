#include "desktop/input/pads.h"

#include "desktop/input/sdl.h"
#include "model/limits.h"

#include <gio/gio.h>

#define MENU_POLL_MILLISECONDS 16
#define GAME_POLL_MILLISECONDS (1000 / GB_TICKS_PER_SECOND)

/* A new device file is usable only once udev has dealt with it, so we keep looking for a while. */
#define SEARCH_MICROSECONDS (3 * G_TIME_SPAN_SECOND)

/* Shares of an axis's travel. The gap between the first two keeps a trembling hand from chattering.
 */
#define PRESS_SHARE 0.5
#define RELEASE_SHARE 0.35
#define DEAD_SHARE 0.15

typedef struct {
  SDL_GameController *controller;
  guint32 buttons, axes; /* a bit for each GbPadButton that they hold */
  GbVec stick;
} Pad;

struct _GbPads {
  GObject parent;

  guint listeners[GB_N_PAD_NEEDS];
  guint starter;
  gboolean has_started;
  GFileMonitor *devices;
  gint64 search_end;

  guint timer, interval;
  gint64 last_poll;
  GArray *pads; /* of Pad */
  guint32 held;
};

enum {
  PRESSED,
  RELEASED,
  POLLED,
  PLUGGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];
static GbSdl sdl;

G_DEFINE_FINAL_TYPE (GbPads, gb_pads, G_TYPE_OBJECT)

static const GbPadButton sdl_buttons[SDL_CONTROLLER_BUTTON_MAX] = {
  [SDL_CONTROLLER_BUTTON_A] = GB_PAD_A,
  [SDL_CONTROLLER_BUTTON_B] = GB_PAD_B,
  [SDL_CONTROLLER_BUTTON_X] = GB_PAD_X,
  [SDL_CONTROLLER_BUTTON_Y] = GB_PAD_Y,
  [SDL_CONTROLLER_BUTTON_BACK] = GB_PAD_BACK,
  [SDL_CONTROLLER_BUTTON_START] = GB_PAD_START,
  [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = GB_PAD_LEFT_SHOULDER,
  [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = GB_PAD_RIGHT_SHOULDER,
  [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = GB_PAD_LEFT,
  [SDL_CONTROLLER_BUTTON_DPAD_UP] = GB_PAD_UP,
  [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = GB_PAD_RIGHT,
  [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = GB_PAD_DOWN,
};

/* The buttons of each axis's negative and positive ends. */
static const GbPadButton sdl_axes[SDL_CONTROLLER_AXIS_MAX][2] = {
  [SDL_CONTROLLER_AXIS_LEFTX] = { GB_PAD_LEFT, GB_PAD_RIGHT },
  [SDL_CONTROLLER_AXIS_LEFTY] = { GB_PAD_UP, GB_PAD_DOWN },
  [SDL_CONTROLLER_AXIS_TRIGGERLEFT][1] = GB_PAD_LEFT_TRIGGER,
  [SDL_CONTROLLER_AXIS_TRIGGERRIGHT][1] = GB_PAD_RIGHT_TRIGGER,
};

static guint32
get_bit (GbPadButton button)
{
  return gb_button_is_on_pad (button) ? 1U << (button - GB_PAD_FIRST) : 0;
}

static void
set_bit (guint32 *bits, GbPadButton button, gboolean on)
{
  *bits = on ? *bits | get_bit (button) : *bits & ~get_bit (button);
}

static Pad *
find_pad (GbPads *self, SDL_JoystickID id)
{
  for (guint i = 0; i < self->pads->len; i++)
    if (g_array_index (self->pads, Pad, i).controller == sdl.GameControllerFromInstanceID (id))
      return &g_array_index (self->pads, Pad, i);
  return NULL;
}

static void
move_axis (Pad *pad, SDL_GameControllerAxis axis, double share)
{
  double live_share = copysign (MAX (fabs (share) - DEAD_SHARE, 0) / (1 - DEAD_SHARE), share);

  for (int end = 0; end < 2; end++) {
    GbPadButton button = sdl_axes[axis][end];
    double threshold = (pad->axes & get_bit (button)) != 0 ? RELEASE_SHARE : PRESS_SHARE;

    set_bit (&pad->axes, button, (end == 0 ? -share : share) > threshold);
  }
  if (axis == SDL_CONTROLLER_AXIS_LEFTX)
    pad->stick.x = live_share;
  else if (axis == SDL_CONTROLLER_AXIS_LEFTY)
    pad->stick.y = live_share;
}

static void
plug_in (GbPads *self, int index)
{
  Pad pad = { .controller = NULL };

  if (find_pad (self, sdl.JoystickGetDeviceInstanceID (index)) == NULL)
    pad.controller = sdl.GameControllerOpen (index);
  if (pad.controller == NULL)
    return;
  g_array_append_val (self->pads, pad);
  g_signal_emit (self, signals[PLUGGED], 0);
}

static void
unplug (GbPads *self, Pad *pad)
{
  sdl.GameControllerClose (pad->controller);
  g_array_remove_index (self->pads, (guint) (pad - &g_array_index (self->pads, Pad, 0)));
  g_signal_emit (self, signals[PLUGGED], 0);
}

static void
take_event (GbPads *self, const SDL_Event *event)
{
  /* Every event of a controller has this member in the same place. */
  Pad *pad = find_pad (self, event->cdevice.which);

  if (event->type == SDL_CONTROLLERDEVICEADDED)
    plug_in (self, event->cdevice.which);
  else if (pad == NULL)
    return;
  else if (event->type == SDL_CONTROLLERDEVICEREMOVED)
    unplug (self, pad);
  else if (event->type == SDL_CONTROLLERAXISMOTION && event->caxis.axis < G_N_ELEMENTS (sdl_axes))
    move_axis (pad, event->caxis.axis, (double) event->caxis.value / SDL_JOYSTICK_AXIS_MAX);
  else if ((event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP)
           && event->cbutton.button < G_N_ELEMENTS (sdl_buttons))
    set_bit (&pad->buttons, sdl_buttons[event->cbutton.button], event->cbutton.state);
}

static void
note_held (GbPads *self, gboolean announce)
{
  guint32 before = self->held;
  gboolean handled = FALSE;

  self->held = 0;
  for (guint i = 0; i < self->pads->len; i++)
    self->held |=
      g_array_index (self->pads, Pad, i).buttons | g_array_index (self->pads, Pad, i).axes;

  for (GbPadButton button = GB_PAD_FIRST; announce && button < GB_PAD_END; button++) {
    if ((self->held & ~before & get_bit (button)) != 0)
      g_signal_emit (self, signals[PRESSED], 0, button, &handled);
    else if ((before & ~self->held & get_bit (button)) != 0)
      g_signal_emit (self, signals[RELEASED], 0, button);
  }
}

static void
take_events (GbPads *self, gboolean announce)
{
  SDL_Event event;

  while (sdl.PollEvent (&event)) {
    take_event (self, &event);
    note_held (self, announce);
  }
}

static gboolean
has_listeners (GbPads *self)
{
  return self->listeners[GB_PAD_NEED_MENUS] + self->listeners[GB_PAD_NEED_GAME] > 0;
}

static gboolean on_timer (gpointer data);

static void
schedule (GbPads *self)
{
  guint interval = 0;

  if (self->pads->len > 0 && self->listeners[GB_PAD_NEED_GAME] > 0)
    interval = GAME_POLL_MILLISECONDS;
  else if (has_listeners (self)
           && (self->pads->len > 0 || g_get_monotonic_time () < self->search_end))
    interval = MENU_POLL_MILLISECONDS;

  if (interval == self->interval)
    return;
  g_clear_handle_id (&self->timer, g_source_remove);
  self->interval = interval;
  self->last_poll = g_get_monotonic_time ();
  if (interval != 0)
    self->timer = g_timeout_add (interval, on_timer, self);
}

static gboolean
on_timer (gpointer data)
{
  GbPads *self = data;
  gint64 before = self->last_poll;

  self->last_poll = g_get_monotonic_time ();
  take_events (self, TRUE);
  g_signal_emit (self, signals[POLLED], 0,
                 (double) (self->last_poll - before) / G_TIME_SPAN_SECOND);
  schedule (self);
  return G_SOURCE_CONTINUE;
}

static void
search (gpointer data)
{
  GbPads *self = data;

  self->search_end = g_get_monotonic_time () + SEARCH_MICROSECONDS;
  schedule (self);
}

/* A virtual pad has no device file. This may be called on any thread. */
static int
on_sdl_event (void *self, SDL_Event *event)
{
  if (event->type == SDL_JOYDEVICEADDED)
    g_idle_add_once (search, self);
  return 0;
}

static void
start_sdl (GbPads *self)
{
  g_autoptr (GFile) folder = g_file_new_for_path ("/dev/input");

  if (!gb_sdl_load (&sdl))
    return;
  sdl.SetHint (SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  sdl.SetHint (SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  self->has_started = sdl.Init (SDL_INIT_GAMECONTROLLER) == 0;
  if (!self->has_started)
    return;
  sdl.AddEventWatch (on_sdl_event, self);
  self->devices = g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->devices != NULL)
    g_signal_connect_swapped (self->devices, "changed", G_CALLBACK (search), self);
}

/* What was pressed while nobody listened was meant for another program. */
static void
begin_listening (gpointer data)
{
  GbPads *self = data;

  self->starter = 0;
  if (!self->has_started)
    start_sdl (self);
  if (self->has_started)
    take_events (self, FALSE);
  schedule (self);
}

void
gb_pads_set_need (GbPads *self, GbPadNeed *kept, GbPadNeed need)
{
  gboolean had_listeners = has_listeners (self);

  self->listeners[*kept]--;
  self->listeners[need]++;
  *kept = need;

  /* SDL can be slow to look at the devices, so the first frame goes first. */
  if (!had_listeners && has_listeners (self) && self->starter == 0)
    self->starter = g_idle_add_once (begin_listening, self);
  else if (self->starter == 0 || !has_listeners (self))
    schedule (self);
}

gboolean
gb_pads_are_present (GbPads *self)
{
  return self->pads->len > 0;
}

gboolean
gb_pads_are_polled (GbPads *self)
{
  return self->timer != 0;
}

gboolean
gb_pads_is_held (GbPads *self, GbPadButton button)
{
  return (self->held & get_bit (button)) != 0;
}

GbVec
gb_pads_get_stick (GbPads *self)
{
  GbVec sum = gb_vec (0, 0);

  for (guint i = 0; i < self->pads->len; i++)
    sum = gb_vec_add (sum, g_array_index (self->pads, Pad, i).stick);
  return gb_vec (CLAMP (sum.x, -1, 1), CLAMP (sum.y, -1, 1));
}

GbPads *
gb_pads_get (void)
{
  static GbPads *pads;

  if (pads == NULL)
    pads = g_object_new (GB_TYPE_PADS, NULL);
  return pads;
}

static void
gb_pads_class_init (GbPadsClass *class)
{
  signals[PRESSED] =
    g_signal_new ("pressed", GB_TYPE_PADS, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled,
                  NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_UINT);
  signals[RELEASED] = g_signal_new ("released", GB_TYPE_PADS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[POLLED] = g_signal_new ("polled", GB_TYPE_PADS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_DOUBLE);
  signals[PLUGGED] =
    g_signal_new ("plugged", GB_TYPE_PADS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gb_pads_init (GbPads *self)
{
  self->pads = g_array_new (FALSE, FALSE, sizeof (Pad));
}
