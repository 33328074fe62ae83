#include "formats/vocabulary.h"

#include "formats/save.h"

#include <glib/gi18n.h>

#define SAVE_FORMATS                                                                               \
  [GB_FORMAT_GB] = { "gb", N_ ("Gizmoball board") },                                               \
  [GB_FORMAT_6170] = { "6170", N_ ("Standard 6.170 XML") },                                        \
  [GB_FORMAT_TEXT] = { "text", N_ ("Standard text") }

const GbTerm gb_save_formats[] = { SAVE_FORMATS, { 0 } };

const GbTerm gb_formats[] = {
  SAVE_FORMATS,
  [GB_FORMAT_PINGBALL] = { "pingball", N_ ("Pingball") },
  { 0 },
};

const GbTerm gb_wire_parts[] = {
  [GB_WIRE_SOURCE] = { "sourceGizmo" },
  [GB_WIRE_EVENT] = { "event" },
  [GB_WIRE_KEY] = { "key" },
  [GB_WIRE_DIRECTION] = { "keyDirection" },
  [GB_WIRE_TARGET] = { "targetGizmo" },
  [GB_WIRE_ACTION] = { "action" },
  { 0 },
};
