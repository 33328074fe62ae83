#include "desktop/input/sdl.h"

#include <dlfcn.h>

#define LOOK_UP(name) sdl->name = dlsym (library, "SDL_" #name);

gboolean
gb_sdl_load (GbSdl *sdl)
{
  void *library = dlopen ("libSDL2-2.0.so.0", RTLD_LAZY);

  if (library == NULL)
    return FALSE;
  GB_SDL_FUNCTIONS (LOOK_UP)
  return TRUE;
}
