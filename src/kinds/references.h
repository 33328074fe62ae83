/* The names by which a record mentions gizmos and resources: its references, those of its steps,
 * and the {names} in its texts. */
#pragma once

#include "model/record.h"

/* The referent is GB_REFERENT_GIZMO or GB_REFERENT_RESOURCE. */
typedef void (*GbMentionFunc) (GbReferent referent, const char *name, gpointer data);

void gb_record_list_mentions (const GbRecord *record, GbMentionFunc func, gpointer data);

/* Lends the name that is to take its place, or NULL to keep it. An empty one means that it is
 * going: references to it are cleared, and a step whose target it is goes altogether, because with
 * no target it would act on the list's owner. */
typedef const char *(*GbRenameFunc) (GbReferent referent, const char *name, gpointer data);

/* Changes all the names at once, so two may swap. The record must not yet be shared. Fails if a
 * text would grow too long. */
gboolean gb_record_map_mentions (GbRecord *record, GbRenameFunc func, gpointer data,
                                 GError **error);
