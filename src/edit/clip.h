/* A clip is a part of a board on its way to another place: the contents of the clipboard, or a
 * stamp. It is a board of its own, so its XML is a .gb file, and any board can be pasted. */
#pragma once

#include "edit/index.h"

/* The gizmos among the ids with all that belongs to them: members, and the lists that they own. */
GbIdSet *gb_clip_collect (const GbIndex *index, const GbIdSet *ids);

/* Holds those, their keys, the wires between them and to the game, and the resources that they use.
 */
GbBoard *gb_clip_new (const GbIndex *index, const GbIdSet *ids);

/* The ids of its gizmos, without the outer walls. */
GbIdSet *gb_clip_list_gizmos (const GbBoard *clip);

GbBox gb_clip_get_bounds (const GbBoard *clip);

/* The offsets, in whole steps, that keep those gizmos of the clip on a board. A step of 0 allows
 * any. Along an axis where they cannot fit, there is only the one that shows their start. */
GbBox gb_clip_get_leeway (const GbBoard *clip, const GbIdSet *ids, const GbSettings *settings,
                          double step);

/* Of those offsets, the nearest to putting the clip's middle at the point. */
GbVec gb_clip_aim (const GbBoard *clip, const GbSettings *settings, GbVec point, double step);
