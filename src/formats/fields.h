/* Reads a file's spelling of values into a record, and warns of what cannot be taken as written. */
#pragma once

#include "formats/report.h"

/* An attribute as a .gb file spells it. A list of fields ends with an empty one. */
typedef struct {
  const char *key, *text;
} GbField;

typedef struct {
  GbPropertySet given; /* the properties that now have a value from the file */
  gboolean has_reference;
} GbReading;

/* Returns whether the property was given a value. */
gboolean gb_read_value (GbReport *report, GbRecord *record, const GbProperty *property,
                        const char *text);

GbReading gb_read_fields (GbReport *report, GbRecord *record, const GbField *fields);
