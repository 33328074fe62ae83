/* Everything on a board is a record: a plain, reference-counted struct that starts with GbRecord
 * and is described by a schema. A record may be changed only until it is first shared; after that
 * an edit is a changed copy, so any thread may read any record. */
#pragma once

#include <glib.h>

/* Never reused within a board. */
typedef guint32 GbId;

enum {
  GB_ID_NONE,
  GB_ID_SETTINGS,
  GB_ID_OUTER_WALLS,
  GB_ID_FIRST_FREE,
};

/* 0xAARRGGBB, always opaque, or the theme's choice. */
typedef guint32 GbColour;
#define GB_COLOUR_OF_THEME 0U
#define GB_COLOUR_OPAQUE 0xff000000U

GbColour gb_colour_mix (GbColour from, GbColour to, double share);

typedef enum {
  GB_VALUE_NUMBER, /* double */
  GB_VALUE_WHOLE,  /* int */
  GB_VALUE_CHOICE, /* int, an index into the choices */
  GB_VALUE_SWITCH, /* gboolean */
  GB_VALUE_COLOUR, /* GbColour */
  GB_VALUE_KEY,    /* GbKey */

  /* The record owns these. */
  GB_VALUE_TEXT,      /* char * */
  GB_VALUE_REFERENCE, /* char *: the name of a GbReferent; NULL or empty for none */
  GB_VALUE_PATH,      /* GbPath * */
  GB_VALUE_STEPS,     /* GbSteps *, which has no spelling as text */
  GB_VALUE_DATA,      /* GBytes *, spelt in Base64 */
  GB_VALUE_INPUTS,    /* GbInputs * */
} GbValueType;

/* References are by name, so one that names nothing is harmless, and whatever renames a gizmo or a
 * resource must change those that name it. */
typedef enum {
  GB_REFERENT_GIZMO,
  GB_REFERENT_RESOURCE,

  /* These are keys among what the step's target has. */
  GB_REFERENT_EVENT,
  GB_REFERENT_ACTION,
  GB_REFERENT_SETTABLE,
  GB_REFERENT_GLIDABLE,
} GbReferent;

typedef enum {
  GB_SECTION_GENERAL,
  GB_SECTION_PLACE,
  GB_SECTION_MOTION,
  GB_SECTION_RULES,
  GB_SECTION_MATERIAL,
  GB_SECTION_LOOK,
  GB_N_SECTIONS,
} GbSection;

/* One of a list of options, events or actions. Such a list ends with an empty term. */
typedef struct {
  const char *key;
  const char *label;    /* untranslated */
  gboolean takes_value; /* for an action: the value of a wire or a step makes a difference to it */
} GbTerm;

typedef struct {
  const char *key;
  const char *label, *help, *unit; /* untranslated; the unit may be NULL */
  GbValueType type;
  GbSection section;
  gsize offset;
  double min, max;
  double initial;           /* the default of a numeric type */
  const char *initial_text; /* the default of text or a path */
  const GbTerm *choices;
  const char *setters[2];   /* if a run's state overrules it: the actions that make it 0 and 1 */
  const char *referent_tag; /* if set, only a gizmo or resource with this tag will do */
  GbReferent referent;
  gboolean required; /* has no meaningful default, so files always hold it */
  gboolean fixed;    /* shapes the gizmo, so no step may change it, whatever its section */
  gboolean is_prose; /* text that may run to several lines */
} GbProperty;

typedef enum {
  GB_RECORD_SETTINGS,
  GB_RECORD_GIZMO,
  GB_RECORD_WIRE,
  GB_RECORD_RESOURCE,
  GB_RECORD_CHECK,
  GB_RECORD_STEP, /* lives in an action list, with no id */
} GbRecordType;

typedef struct {
  GbRecordType type;
  const char *tag;
  const char *label, *help; /* untranslated */
  gsize size;
  const GbProperty *properties; /* at most 64, then an empty one */
} GbSchema;

typedef struct {
  gatomicrefcount references;
  GbId id;
  const GbSchema *schema;
} GbRecord;

/* Bit n stands for property n of a schema. */
typedef guint64 GbPropertySet;

#define GB_SCHEMA_FOR_EACH(property, schema)                                                       \
  for (const GbProperty *property = (schema)->properties; (property)->key != NULL; (property)++)

/* NULL if there is none. */
const GbProperty *gb_schema_find (const GbSchema *schema, const char *key);
gboolean gb_property_set_has (GbPropertySet set, const GbSchema *schema,
                              const GbProperty *property);

/* The index of the term, or -1. */
int gb_terms_find (const GbTerm *terms, const char *key);

/* With every property at its default, and no id. */
GbRecord *gb_record_new (const GbSchema *schema);
GbRecord *gb_record_copy (const GbRecord *record);

/* Both accept NULL. */
const GbRecord *gb_record_ref (const GbRecord *record);
void gb_record_unref (const GbRecord *record);

static inline gboolean
gb_property_is_number (const GbProperty *property)
{
  return property->type == GB_VALUE_NUMBER || property->type == GB_VALUE_WHOLE;
}

static inline gboolean
gb_property_is_owned (const GbProperty *property)
{
  return property->type >= GB_VALUE_TEXT;
}

static inline gboolean
gb_reference_is_empty (const char *name)
{
  return name == NULL || *name == '\0';
}

/* For the types that are not owned. */
double gb_record_get_number (const GbRecord *record, const GbProperty *property);
void gb_record_set_number (GbRecord *record, const GbProperty *property, double number);

/* For the owned types. The first never gives NULL: no reference reads as "". */
gconstpointer gb_record_get_owned (const GbRecord *record, const GbProperty *property);
void gb_record_take_owned (GbRecord *record, const GbProperty *property, gpointer value);

/* The properties that differ between two records of one schema. */
GbPropertySet gb_record_compare (const GbRecord *a, const GbRecord *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbRecord, gb_record_unref)
