/* One layer of the player's window. It owns its widgets, and has the input while it is on top. */
#pragma once

#include "desktop/input/button.h"

#include <adwaita.h>

#define GB_TYPE_SCREEN (gb_screen_get_type ())
G_DECLARE_DERIVABLE_TYPE (GbScreen, gb_screen, GB, SCREEN, AdwBin)

typedef enum {
  GB_SCREEN_PAGE,  /* a menu that hides what is beneath */
  GB_SCREEN_SHEET, /* a menu over a dimmed view of it */
  GB_SCREEN_GAME,  /* hides it, and leaves the arrows and the pad to a game */
} GbScreenStyle;

struct _GbScreenClass {
  AdwBinClass parent;

  GbScreenStyle style;

  /* The first claim on a key or a pad's button. Optional. */
  gboolean (*press) (GbScreen *self, GbButton button);

  /* What Esc, a pad's B and the action "screen.back" do. By default it closes. */
  void (*back) (GbScreen *self);

  /* It has come to the top, also when it is pushed, or another has been pushed on it. Optional. */
  void (*set_on_top) (GbScreen *self, gboolean on_top);
};

/* Puts another screen on the stack that this one is in. */
void gb_screen_push (GbScreen *self, GbScreen *other);

/* Takes it off its stack, with any that are above it. That usually frees it. */
void gb_screen_close (GbScreen *self);

void gb_screen_go_back (GbScreen *self);
gboolean gb_screen_is_on_top (GbScreen *self);
