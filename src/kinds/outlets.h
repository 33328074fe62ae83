/* What the kinds that raise one of several numbered events share. */
#pragma once

#include "kinds/badge.h"

#define GB_MAX_OUTLETS 8

typedef struct {
  GbGizmo gizmo;
  int count;
} GbOutlets;

static inline guint
gb_outlets_count (const GbGizmo *gizmo)
{
  return (guint) ((const GbOutlets *) gizmo)->count;
}

/* clang-format off */
#define GB_EVENTS_OUTLETS \
  /* Translators: an event: the part chose its first outlet. */ \
  { "out1", N_("gives 1") }, { "out2", N_("gives 2") }, { "out3", N_("gives 3") }, \
  { "out4", N_("gives 4") }, { "out5", N_("gives 5") }, { "out6", N_("gives 6") }, \
  { "out7", N_("gives 7") }, { "out8", N_("gives 8") }

#define GB_PROPERTY_OUTLETS \
  { "outlets", N_("Outlets"), N_("How many of its numbered events it uses"), \
    .type = GB_VALUE_WHOLE, GB_SECTION_RULES, offsetof (GbOutlets, count), .min = 1, \
    .max = GB_MAX_OUTLETS, .initial = 3 }
/* clang-format on */
