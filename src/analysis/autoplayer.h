/* A simple player for any board. It flips when a ball comes to a flipper, launches a ball that
 * waits, and tries the board's other keys now and then. It never nudges. */
#pragma once

#include "sim/world.h"

/* What it knows of a board: the keys, and where a ball calls for each. Threads may share it. */
typedef struct GbPlaybook GbPlaybook;

GbPlaybook *gb_playbook_new (const GbBoard *board);
void gb_playbook_free (GbPlaybook *playbook);

typedef struct GbAutoplayer GbAutoplayer;

/* Borrows the playbook. */
GbAutoplayer *gb_autoplayer_new (const GbPlaybook *playbook, guint64 seed);
void gb_autoplayer_free (GbAutoplayer *player);

/* A few dozen times a second, show it each ball and then let it act, which adds to the inputs. */
void gb_autoplayer_see (GbAutoplayer *player, const GbBallReport *ball);
void gb_autoplayer_act (GbAutoplayer *player, const GbWorld *world, GbInputs *inputs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbPlaybook, gb_playbook_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbAutoplayer, gb_autoplayer_free)
