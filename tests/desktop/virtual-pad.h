/* A gamepad that only SDL can tell from a real one. Somebody must be listening to the pads. Each
 * function returns once they have heard. */
#pragma once

#include "desktop/input/pads.h"

#include <SDL.h>

/* A pad that is never heard leaves the test to its time limit. */
#define TEST_ITERATE_UNTIL(condition)                                                              \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

static inline SDL_Joystick *
test_pad_plug_in (void)
{
  SDL_Joystick *pad;

  TEST_ITERATE_UNTIL (SDL_WasInit (SDL_INIT_GAMECONTROLLER) != 0);
  pad = SDL_JoystickOpen (SDL_JoystickAttachVirtual (
    SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
  g_assert_nonnull (pad);
  TEST_ITERATE_UNTIL (gb_pads_are_present (gb_pads_get ()));
  return pad;
}

static inline void
test_pad_unplug (SDL_Joystick *pad)
{
  for (int i = 0; i < SDL_NumJoysticks (); i++)
    if (SDL_JoystickGetDeviceInstanceID (i) == SDL_JoystickInstanceID (pad))
      SDL_JoystickDetachVirtual (i);
  SDL_JoystickClose (pad);
  TEST_ITERATE_UNTIL (!gb_pads_are_present (gb_pads_get ()));
}

static inline void
test_pad_hold (SDL_Joystick *pad, GbPadButton button, gboolean held)
{
  static const char *const names[GB_PAD_END - GB_PAD_FIRST] = {
    "a",  "b",  "x",      "y",    "back",    "start", "leftshoulder", "rightshoulder",
    NULL, NULL, "dpleft", "dpup", "dpright", "dpdown"
  };

  SDL_JoystickSetVirtualButton (
    pad, SDL_GameControllerGetButtonFromString (names[button - GB_PAD_FIRST]), held);
  TEST_ITERATE_UNTIL (gb_pads_is_held (gb_pads_get (), button) == held);
}

static inline void
test_pad_tap (SDL_Joystick *pad, GbPadButton button)
{
  test_pad_hold (pad, button, TRUE);
  test_pad_hold (pad, button, FALSE);
}
