#include "model/resource.h"

#include <glib/gi18n.h>

static const GbProperty properties[] = {
  { "name", N_ ("Name"), N_ ("What gizmos and steps call it"), .type = GB_VALUE_TEXT,
    .offset = offsetof (GbResource, name), .initial_text = "", .required = TRUE },
  { "data", N_ ("Data"), N_ ("The embedded file"), .type = GB_VALUE_DATA,
    .offset = offsetof (GbResource, data), .required = TRUE },
  { 0 },
};

const GbSchema gb_resource_schemas[GB_N_RESOURCE_TYPES] = {
  [GB_RESOURCE_IMAGE] = { GB_RECORD_RESOURCE, "image", N_ ("Image"),
                          N_ ("For a picture or the backdrop"), sizeof (GbResource), properties },
  [GB_RESOURCE_SOUND] = { GB_RECORD_RESOURCE, "sound", N_ ("Sound"),
                          N_ ("For an action list to play"), sizeof (GbResource), properties },
  [GB_RESOURCE_FONT] = { GB_RECORD_RESOURCE, "font", N_ ("Font"), N_ ("For a display"),
                         sizeof (GbResource), properties },
};

GbResource *
gb_resource_new (GbResourceType type, const char *name, GBytes *data)
{
  GbRecord *record = gb_record_new (&gb_resource_schemas[type]);

  gb_record_take_owned (record, &properties[0], g_strdup (name));
  gb_record_take_owned (record, &properties[1], g_bytes_ref (data));
  return (GbResource *) record;
}
