/* An image, a sound or a font that is embedded in a board, and that gizmos and steps refer to by
 * name. Resources have names of their own, apart from the gizmos'. */
#pragma once

#include "model/record.h"

typedef enum {
  GB_RESOURCE_IMAGE,
  GB_RESOURCE_SOUND,
  GB_RESOURCE_FONT,
  GB_N_RESOURCE_TYPES,
} GbResourceType;

typedef struct {
  GbRecord record;
  char *name;
  GBytes *data; /* the file as it was added, not decoded */
} GbResource;

/* By GbResourceType. */
extern const GbSchema gb_resource_schemas[GB_N_RESOURCE_TYPES];

GbResource *gb_resource_new (GbResourceType type, const char *name, GBytes *data);

static inline GbResourceType
gb_resource_get_type (const GbResource *resource)
{
  return (GbResourceType) (resource->record.schema - gb_resource_schemas);
}

/* NULL for any other record, and for NULL. */
static inline const GbResource *
gb_record_as_resource (const GbRecord *record)
{
  return record != NULL && record->schema->type == GB_RECORD_RESOURCE ? (const GbResource *) record
                                                                      : NULL;
}
