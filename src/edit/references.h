/* The names by which a record mentions gizmos and resources: its references, those of its steps,
 * and the {names} in its texts. */
#pragma once

#include "model/record.h"

/* The referent is GB_REFERENT_GIZMO or GB_REFERENT_RESOURCE. */
typedef void (*GbMentionFunc) (GbReferent referent, const char *name, gpointer data);

void gb_record_list_mentions (const GbRecord *record, GbMentionFunc func, gpointer data);

/* For a record that is not yet shared. Fails if a text would grow too long. */
gboolean gb_record_rename_mentions (GbRecord *record, GbReferent referent, const char *name,
                                    const char *new_name, GError **error);

/* Likewise clears the references to a name. A step whose target it is goes altogether, because with
 * no target it would act on the list's owner. */
void gb_record_drop_mentions (GbRecord *record, GbReferent referent, const char *name);
