/* Where balls come from and go to: the board's own, and those that are spawned. */
#pragma once

#include "sim/state.h"

/* For a new world: adds the board's own ball, not yet in play. */
void gb_supply_add (GbWorld *world, guint32 body);

/* Puts one of the board's own balls where it was built, with the velocity that it was given. */
void gb_supply_start (GbWorld *world, GbBallId ball);

/* like is a ball's body, or GB_NO_INDEX for one that is as usual is. */
GbBallId gb_supply_spawn (GbWorld *world, guint32 spawner, guint32 like, const GbGizmo *usual,
                          GbVec position, GbVec velocity);

/* Wherever it is, even held. */
void gb_supply_remove (GbWorld *world, GbBallId ball);

/* Removes every ball that the body has spawned. */
void gb_supply_recall (GbWorld *world, guint32 spawner);

/* At the end of a tick, when their hits have been heard: frees the numbers of the removed balls. */
void gb_supply_recycle (GbWorld *world);

void gb_supply_set_material (GbBall *ball, const GbTranslatable *design);

/* Puts a ball in play there, even one that is held or blocked, but not one that is gone. */
void gb_supply_fetch (GbWorld *world, GbBallId ball, GbVec position, GbVec velocity);

/* Sends off a held ball from where it is, or from the nearest place on the board. */
void gb_supply_release (GbWorld *world, GbBallId ball, GbVec velocity);
