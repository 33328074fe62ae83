/* Reads a file's spelling of values into a record, and warns of what cannot be taken as written. */
#pragma once

#include "formats/report.h"

/* In one element or line. */
#define GB_MAX_FIELDS 100

/* An attribute as a .gb file spells it. A list of fields ends with an empty one. */
typedef struct {
  const char *key, *text;
} GbField;

/* The text for a key in any case, or NULL. The second also removes the field. */
const char *gb_fields_find (const GbField *fields, const char *key);
const char *gb_fields_take (GbField *fields, const char *key);

/* Warns that the element has no use for them. */
void gb_ignore_fields (GbReport *report, const GbField *fields, const char *tag);

typedef struct {
  GbPropertySet given; /* the properties that now have a value from the file */
  gboolean has_reference;
} GbReading;

/* Returns whether the property was given a value. */
gboolean gb_read_value (GbReport *report, GbRecord *record, const GbProperty *property,
                        const char *text);

GbReading gb_read_fields (GbReport *report, GbRecord *record, const GbField *fields);
