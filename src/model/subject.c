#include "model/subject.h"

G_DEFINE_INTERFACE (GbSubject, gb_subject, G_TYPE_OBJECT)

static guint changed_signal;

static void
gb_subject_default_init (GbSubjectInterface *interface)
{
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_INTERFACE (interface), G_SIGNAL_RUN_LAST, 0,
                                 NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

const GbRecord *
gb_subject_watch (GbSubject *self, GbId id)
{
  g_return_val_if_fail (GB_IS_SUBJECT (self), NULL);

  return GB_SUBJECT_GET_IFACE (self)->watch (self, id);
}

void
gb_subject_notify (GbSubject *self, const GbChange *change)
{
  g_return_if_fail (GB_IS_SUBJECT (self));

  if (gb_change_get_length (change) > 0)
    g_signal_emit (self, changed_signal, 0, change);
}
