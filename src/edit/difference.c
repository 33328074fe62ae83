#include "edit/difference.h"

GbChange *
gb_difference_find (const GbBoard *before, const GbBoard *after, const GbIdSet *ids)
{
  GbChange *change = gb_change_new ();

  GB_ID_SET_FOR_EACH (id, ids)
    gb_change_add (change, gb_board_get (before, id), gb_board_get (after, id));
  return change;
}
