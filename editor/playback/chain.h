/* The event that the user has chosen, and those that led to it, numbered on the board from the
 * earliest. It lasts while the game stays at that event's moment, and emits "changed". */
#pragma once

#include "area.h"

/* Hits lead to hits for as long as a ball is in play, so only the nearest causes are shown. */
#define GB_CHAIN_MAX_LINKS 9

#define GB_TYPE_CHAIN (gb_chain_get_type ())
G_DECLARE_FINAL_TYPE (GbChain, gb_chain, GB, CHAIN, GObject)

/* That of the play view, which owns it. */
GbChain *gb_chain_get (GbWorkbench *bench);

/* Pauses the game, and goes to the event's moment. */
void gb_chain_choose (GbChain *self, guint32 serial);

/* Links are numbered from 1, the earliest cause. The last is the event that was chosen. */
guint gb_chain_get_length (GbChain *self);
const GbLoggedEvent *gb_chain_get_link (GbChain *self, guint number);

/* NULL if there is none. */
const GbLoggedEvent *gb_chain_get_chosen (GbChain *self);

/* The event's number, or 0 if it is not a link. */
guint gb_chain_find (GbChain *self, guint32 serial);
