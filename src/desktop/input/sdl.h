/* SDL, loaded when pads are first wanted. Linking it would load some twenty libraries for sound and
 * video before the first frame. */
#pragma once

#include <SDL.h>
#include <glib.h>

#define GB_SDL_FUNCTIONS(FUNCTION)                                                                 \
  FUNCTION (AddEventWatch)                                                                         \
  FUNCTION (GameControllerClose)                                                                   \
  FUNCTION (GameControllerFromInstanceID)                                                          \
  FUNCTION (GameControllerOpen)                                                                    \
  FUNCTION (Init)                                                                                  \
  FUNCTION (JoystickGetDeviceInstanceID)                                                           \
  FUNCTION (PollEvent)                                                                             \
  FUNCTION (SetHint)

#define GB_SDL_DECLARE(name) __typeof__ (SDL_##name) *(name);

typedef struct {
  GB_SDL_FUNCTIONS (GB_SDL_DECLARE)
} GbSdl;

/* FALSE if SDL is not installed. */
gboolean gb_sdl_load (GbSdl *sdl);
