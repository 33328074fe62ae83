/* A property's value as text: the one spelling that files and the property table share. */
#pragma once

#include "model/record.h"

/* On GB_ERROR_RANGE the record is left holding the nearest allowed value, for callers that would
 * rather clamp than refuse. On any other error it is unchanged. */
gboolean gb_value_parse (GbRecord *record, const GbProperty *property, const char *text,
                         GError **error);

/* The same for a number. */
gboolean gb_value_set (GbRecord *record, const GbProperty *property, double number, GError **error);

void gb_value_append (GString *text, const GbRecord *record, const GbProperty *property);
char *gb_value_to_string (const GbRecord *record, const GbProperty *property);
gboolean gb_value_is_default (const GbRecord *record, const GbProperty *property);

/* Their keys, as in "false, true". */
char *gb_terms_join (const GbTerm *terms);

/* Such as "0.05 to 5 L", translated. */
char *gb_property_describe_range (const GbProperty *property);
