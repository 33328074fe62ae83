/* Classic boards know nothing of controls, and wire plain keys to their flippers and absorbers. */
#pragma once

#include "desktop/input/bindings.h"
#include "sim/world.h"

/* For each of gb_controls, the keys to send this world when it is pressed: the control itself if
 * the board binds it, or else the keys of the gizmos that it usually works, or else its classic key
 * if that is used. */
void gb_stand_ins_find (const GbWorld *world, GbButtons keys[GB_N_CONTROLS]);
