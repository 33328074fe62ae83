/* Classic boards know nothing of controls, and wire plain keys to their flippers and absorbers. */
#pragma once

#include "desktop/input/bindings.h"
#include "sim/world.h"

/* The keys to send this world when a control is pressed: the control itself if the board binds it,
 * or else the keys of the gizmos that it usually works, or else its classic key if that is used. */
GbButtons gb_stand_ins_find (const GbWorld *world, GbKey control);
