#pragma once

#include "edit/id-set.h"
#include "model/change.h"

/* The change from one board to the other, which differ in no records but these. */
GbChange *gb_difference_find (const GbBoard *before, const GbBoard *after, const GbIdSet *ids);
