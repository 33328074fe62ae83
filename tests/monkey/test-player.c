#include "desktop/settings.h"
#include "desktop/virtual-pad.h"
#include "monkey.h"
#include "window.h"

static SDL_Joystick *pad;

static GtkWindow *
open_window (GtkApplication *application)
{
  g_autofree char *path = monkey_roll (2) == 0 ? monkey_choose_file ("") : NULL;

  /* Those of earlier rounds would fill the library. */
  g_settings_reset (gb_app_settings_get (), "own-boards");
  return GTK_WINDOW (gb_player_window_new (application, path));
}

/* The quick one leads to the end of a game, and so to initials, scores and their replays. */
static void
open_file (GtkWindow *window)
{
  static const char *const suffixes[] = { "", ".gb", ".gbreplay", "quick.gb", "quick.gb" };
  g_autofree char *path = monkey_choose_file (MONKEY_CHOOSE (suffixes));
  g_autofree char *name = g_filename_display_basename (path);

  g_test_message ("open %s", name);
  gb_player_window_open (GB_PLAYER_WINDOW (window), path);
}

static void
plug_or_unplug (GtkWindow *window)
{
  g_test_message ("%s the pad", pad == NULL ? "plug in" : "unplug");
  if (pad == NULL)
    pad = test_pad_plug_in ();
  else
    test_pad_unplug (g_steal_pointer (&pad));
}

static void
press_pad (GtkWindow *window)
{
  SDL_GameControllerButton button = monkey_roll (SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1);

  if (pad == NULL) {
    plug_or_unplug (window);
    return;
  }
  g_test_message ("pad %s", SDL_GameControllerGetStringForButton (button));
  SDL_JoystickSetVirtualButton (pad, button, TRUE);
  monkey_idle (20);
  if (monkey_roll (10) > 0)
    SDL_JoystickSetVirtualButton (pad, button, FALSE);
}

static void
push_stick (GtkWindow *window)
{
  static const Sint16 places[] = { 0, 0, 0, 9000, SDL_JOYSTICK_AXIS_MIN, SDL_JOYSTICK_AXIS_MAX };
  SDL_GameControllerAxis axis = monkey_roll (SDL_CONTROLLER_AXIS_MAX);
  Sint16 place = MONKEY_CHOOSE (places);

  if (pad == NULL)
    return;
  g_test_message ("pad %s to %d", SDL_GameControllerGetStringForAxis (axis), place);
  SDL_JoystickSetVirtualAxis (pad, axis, place);
}

static void
play_key (GtkWindow *window)
{
  static const char *const chords[] = { "space", "space", "Shift_L", "Shift_R", "Return", "q" };

  monkey_press_chord (MONKEY_CHOOSE (chords));
}

static void
let_time_pass (GtkWindow *window)
{
  g_test_message ("wait");
  monkey_idle (400);
}

int
main (int argc, char **argv)
{
  static const char *const keys[] = {
    "Escape",      "p",           "F11", "Control_L+comma", "Control_L+o", "Control_L+r",
    "Control_L+f", "Control_L+m", NULL,
  };
  static const MonkeyMove moves[] = {
    { 80, press_pad },    { 10, push_stick }, { 4, plug_or_unplug },      { 60, play_key },
    { 6, let_time_pass }, { 8, open_file },   { 1, monkey_close_window }, { 0 },
  };
  static const MonkeyApp player = { "/gui/monkey/player", open_window, keys, moves };

  return monkey_main (&player, argc, argv);
}
