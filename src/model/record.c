#include "model/record.h"

#include "model/path.h"

const GbProperty *
gb_schema_find (const GbSchema *schema, const char *key)
{
  GB_SCHEMA_FOR_EACH (property, schema)
    if (property->key[0] == key[0] && g_str_equal (property->key, key))
      return property;
  return NULL;
}

static GbPropertySet
get_bit (const GbSchema *schema, const GbProperty *property)
{
  return (GbPropertySet) 1 << (property - schema->properties);
}

gboolean
gb_property_set_has (GbPropertySet set, const GbSchema *schema, const GbProperty *property)
{
  return (set & get_bit (schema, property)) != 0;
}

int
gb_terms_find (const GbTerm *terms, const char *key)
{
  for (int i = 0; terms[i].key != NULL; i++)
    if (g_ascii_strcasecmp (terms[i].key, key) == 0)
      return i;
  return -1;
}

static gboolean
is_owned (const GbProperty *property)
{
  return property->type == GB_VALUE_TEXT || property->type == GB_VALUE_PATH;
}

GbRecord *
gb_record_new (const GbSchema *schema)
{
  GbRecord *record = g_malloc0 (schema->size);

  g_atomic_ref_count_init (&record->references);
  record->schema = schema;
  GB_SCHEMA_FOR_EACH (property, schema) {
    if (property->type == GB_VALUE_TEXT)
      gb_record_take_owned (record, property, g_strdup (property->initial_text));
    else if (property->type == GB_VALUE_PATH)
      gb_record_take_owned (record, property, gb_path_parse (property->initial_text, NULL));
    else
      gb_record_set_number (record, property, property->initial);
  }
  return record;
}

GbRecord *
gb_record_copy (const GbRecord *record)
{
  GbRecord *copy = g_malloc (record->schema->size);

  /* The count is left out because another thread may be changing it. */
  memcpy (copy + 1, record + 1, record->schema->size - sizeof (GbRecord));
  g_atomic_ref_count_init (&copy->references);
  copy->id = record->id;
  copy->schema = record->schema;
  GB_SCHEMA_FOR_EACH (property, record->schema) {
    if (property->type == GB_VALUE_TEXT)
      G_STRUCT_MEMBER (char *, copy, property->offset) =
        g_strdup (gb_record_get_owned (record, property));
    else if (property->type == GB_VALUE_PATH)
      G_STRUCT_MEMBER (GbPath *, copy, property->offset) =
        gb_path_dup (gb_record_get_owned (record, property));
  }
  return copy;
}

const GbRecord *
gb_record_ref (const GbRecord *record)
{
  if (record != NULL)
    g_atomic_ref_count_inc (&((GbRecord *) record)->references);
  return record;
}

void
gb_record_unref (const GbRecord *record)
{
  GbRecord *own = (GbRecord *) record;

  if (own == NULL || !g_atomic_ref_count_dec (&own->references))
    return;
  GB_SCHEMA_FOR_EACH (property, own->schema)
    if (is_owned (property))
      gb_record_take_owned (own, property, NULL);
  g_free (own);
}

double
gb_record_get_number (const GbRecord *record, const GbProperty *property)
{
  if (property->type == GB_VALUE_NUMBER)
    return G_STRUCT_MEMBER (const double, record, property->offset);
  if (property->type == GB_VALUE_COLOUR)
    return G_STRUCT_MEMBER (const GbColour, record, property->offset);
  return G_STRUCT_MEMBER (const int, record, property->offset);
}

void
gb_record_set_number (GbRecord *record, const GbProperty *property, double number)
{
  if (property->type == GB_VALUE_NUMBER)
    G_STRUCT_MEMBER (double, record, property->offset) = number;
  else if (property->type == GB_VALUE_COLOUR)
    G_STRUCT_MEMBER (GbColour, record, property->offset) = (GbColour) number;
  else
    G_STRUCT_MEMBER (int, record, property->offset) = (int) number;
}

gconstpointer
gb_record_get_owned (const GbRecord *record, const GbProperty *property)
{
  return G_STRUCT_MEMBER (const gconstpointer, record, property->offset);
}

void
gb_record_take_owned (GbRecord *record, const GbProperty *property, gpointer value)
{
  g_free (G_STRUCT_MEMBER (gpointer, record, property->offset));
  G_STRUCT_MEMBER (gpointer, record, property->offset) = value;
}

static gboolean
values_equal (const GbRecord *a, const GbRecord *b, const GbProperty *property)
{
  if (property->type == GB_VALUE_TEXT)
    return g_str_equal (gb_record_get_owned (a, property), gb_record_get_owned (b, property));
  if (property->type == GB_VALUE_PATH)
    return gb_path_equal (gb_record_get_owned (a, property), gb_record_get_owned (b, property));
  return gb_record_get_number (a, property) == gb_record_get_number (b, property);
}

GbPropertySet
gb_record_compare (const GbRecord *a, const GbRecord *b)
{
  GbPropertySet differing = 0;

  GB_SCHEMA_FOR_EACH (property, a->schema)
    if (!values_equal (a, b, property))
      differing |= get_bit (a->schema, property);
  return differing;
}
