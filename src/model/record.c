#include "model/record.h"

#include "model/input.h"
#include "model/path.h"
#include "model/step.h"

GbColour
gb_colour_mix (GbColour from, GbColour to, double share)
{
  GbColour mixed = GB_COLOUR_OPAQUE;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |= (GbColour) round ((from >> shift & 0xff) * (1 - share) + (to >> shift & 0xff) * share)
             << shift;
  return mixed;
}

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

static gpointer
dup_text (gconstpointer text)
{
  return g_strdup (text);
}

static gpointer
dup_path (gconstpointer path)
{
  return gb_path_dup (path);
}

static gpointer
dup_steps (gconstpointer steps)
{
  return gb_steps_new (((const GbSteps *) steps)->at, ((const GbSteps *) steps)->len);
}

static gpointer
dup_data (gconstpointer data)
{
  return g_bytes_ref ((GBytes *) data);
}

static gpointer
dup_inputs (gconstpointer inputs)
{
  return gb_inputs_copy (inputs);
}

/* Copies share their data, which is often large. */
static gboolean
data_equal (gconstpointer a, gconstpointer b)
{
  return a == b || g_bytes_equal (a, b);
}

static const struct {
  gpointer (*dup) (gconstpointer value);
  GDestroyNotify free;
  GEqualFunc equal;
} owned_types[] = {
  [GB_VALUE_TEXT] = { dup_text, g_free, g_str_equal },
  [GB_VALUE_REFERENCE] = { dup_text, g_free, g_str_equal },
  [GB_VALUE_PATH] = { dup_path, g_free, (GEqualFunc) gb_path_equal },
  [GB_VALUE_STEPS] = { dup_steps, (GDestroyNotify) gb_steps_free, (GEqualFunc) gb_steps_equal },
  [GB_VALUE_DATA] = { dup_data, (GDestroyNotify) g_bytes_unref, data_equal },
  [GB_VALUE_INPUTS] = { dup_inputs, (GDestroyNotify) g_array_unref, (GEqualFunc) gb_inputs_equal },
};

static gpointer *
get_slot (GbRecord *record, const GbProperty *property)
{
  return &G_STRUCT_MEMBER (gpointer, record, property->offset);
}

GbRecord *
gb_record_new (const GbSchema *schema)
{
  GbRecord *record = g_malloc0 (schema->size);

  g_atomic_ref_count_init (&record->references);
  record->schema = schema;
  GB_SCHEMA_FOR_EACH (property, schema) {
    if (!gb_property_is_owned (property) && property->initial == 0)
      continue;
    if (!gb_property_is_owned (property))
      gb_record_set_number (record, property, property->initial);
    else if (property->type == GB_VALUE_TEXT)
      gb_record_take_owned (record, property, g_strdup (property->initial_text));
    else if (property->type == GB_VALUE_PATH)
      gb_record_take_owned (record, property, gb_path_parse (property->initial_text, NULL));
    else if (property->type == GB_VALUE_STEPS)
      gb_record_take_owned (record, property, gb_steps_new (NULL, 0));
    else if (property->type == GB_VALUE_DATA)
      gb_record_take_owned (record, property, g_bytes_new (NULL, 0));
    else if (property->type == GB_VALUE_INPUTS)
      gb_record_take_owned (record, property, gb_inputs_new ());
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
  GB_SCHEMA_FOR_EACH (property, record->schema)
    if (gb_property_is_owned (property))
      *get_slot (copy, property) = owned_types[property->type].dup (*get_slot (copy, property));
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
    if (gb_property_is_owned (property))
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
  gconstpointer value = G_STRUCT_MEMBER (const gconstpointer, record, property->offset);

  return value != NULL ? value : "";
}

void
gb_record_take_owned (GbRecord *record, const GbProperty *property, gpointer value)
{
  if (*get_slot (record, property) != NULL)
    owned_types[property->type].free (*get_slot (record, property));
  *get_slot (record, property) = value;
}

static gboolean
values_equal (const GbRecord *a, const GbRecord *b, const GbProperty *property)
{
  if (gb_property_is_owned (property))
    return owned_types[property->type].equal (gb_record_get_owned (a, property),
                                              gb_record_get_owned (b, property));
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
