/* What can ever happen on a board, found by following wires and steps from all that acts of its own
 * accord. It errs toward "it can", so that whatever it rules out is sure to be a mistake. */
#pragma once

#include "edit/index.h"

typedef struct GbReach GbReach;

/* Why a wire never fires. */
typedef enum {
  GB_SILENCE_NONE,
  GB_SILENCE_IDLE,     /* nothing ever sets off its source */
  GB_SILENCE_DISABLED, /* nothing ever enables its source */
  GB_SILENCE_UNUSED,   /* its source does not use that event */
} GbSilence;

/* Borrows the index, which must not change. */
GbReach *gb_reach_new (const GbIndex *index);
void gb_reach_free (GbReach *reach);

/* Whether a wire that can fire, or a step that can run, concerns the gizmo. */
gboolean gb_reach_is_triggered (const GbReach *reach, const GbGizmo *gizmo);

/* Whether it starts enabled or may become so. */
gboolean gb_reach_is_enabled (const GbReach *reach, const GbGizmo *gizmo);

/* Whether it can raise events. */
gboolean gb_reach_is_active (const GbReach *reach, const GbGizmo *gizmo);

GbSilence gb_reach_get_silence (const GbReach *reach, const GbWire *wire);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbReach, gb_reach_free)
