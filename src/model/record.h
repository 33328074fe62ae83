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

typedef enum {
  GB_VALUE_NUMBER, /* double */
  GB_VALUE_WHOLE,  /* int */
  GB_VALUE_CHOICE, /* int, an index into the choices */
  GB_VALUE_SWITCH, /* gboolean */
  GB_VALUE_COLOUR, /* GbColour */
  GB_VALUE_TEXT,   /* char *, owned */
  GB_VALUE_PATH,   /* GbPath *, owned */
} GbValueType;

typedef enum {
  GB_SECTION_GENERAL,
  GB_SECTION_PLACE,
  GB_SECTION_MOTION,
  GB_SECTION_MATERIAL,
  GB_SECTION_LOOK,
  GB_N_SECTIONS,
} GbSection;

/* One of a list of options, events or actions. Such a list ends with an empty term. */
typedef struct {
  const char *key;
  const char *label; /* untranslated */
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
  gboolean required; /* has no meaningful default, so files always hold it */
} GbProperty;

typedef enum {
  GB_RECORD_SETTINGS,
  GB_RECORD_GIZMO,
  GB_RECORD_WIRE,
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

/* For every type but text and path. */
double gb_record_get_number (const GbRecord *record, const GbProperty *property);
void gb_record_set_number (GbRecord *record, const GbProperty *property, double number);

/* For text and paths, which are freed with g_free(). */
gconstpointer gb_record_get_owned (const GbRecord *record, const GbProperty *property);
void gb_record_take_owned (GbRecord *record, const GbProperty *property, gpointer value);

/* The properties that differ between two records of one schema. */
GbPropertySet gb_record_compare (const GbRecord *a, const GbRecord *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GbRecord, gb_record_unref)
