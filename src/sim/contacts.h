/* Looks around each awake ball at the start of its path. What it touches without a real impact
 * becomes a contact for the solver, and if it may hit anything it is put on the alert list. For
 * most balls there is nothing to do, and they cost no more in this tick. */
#pragma once

#include "sim/state.h"

void gb_contacts_find (GbWorld *world);
