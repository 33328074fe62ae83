/* Something whose records can be observed: a document being edited, or a game being played.
 *
 * Observers connect to "changed", which carries a const GbChange * and is emitted once for each
 * change, after it has been made. */
#pragma once

#include "model/change.h"

#include <glib-object.h>

#define GB_TYPE_SUBJECT (gb_subject_get_type ())
G_DECLARE_INTERFACE (GbSubject, gb_subject, GB, SUBJECT, GObject)

struct _GbSubjectInterface {
  GTypeInterface parent;

  const GbRecord *(*watch) (GbSubject *self, GbId id);
};

/* Lends the record as it is now, or NULL, and makes sure that changes to it are reported. */
const GbRecord *gb_subject_watch (GbSubject *self, GbId id);

/* For implementations. An empty change is not reported. */
void gb_subject_notify (GbSubject *self, const GbChange *change);
