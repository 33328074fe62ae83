#include "formats/importer-wires.h"
#include "kinds/kinds.h"
#include "model/limits.h"
#include "model/number.h"
#include "model/value.h"

#include <glib/gi18n.h>

/* Leaves room for a number within the longest name. */
#define MAX_STEM_CHARACTERS 100

GbImporter *
gb_importer_new (const char *file_name)
{
  GbImporter *importer = g_new0 (GbImporter, 1);

  gb_report_init (&importer->report, file_name);
  importer->board = gb_board_new_empty ();
  importer->names = gb_names_new ();
  importer->lines = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint)), GB_ID_FIRST_FREE);
  importer->wires = gb_wire_importer_new ();
  gb_names_add (importer->names, gb_board_get_gizmo (importer->board, GB_ID_OUTER_WALLS));
  return importer;
}

void
gb_importer_free (GbImporter *importer)
{
  gb_report_clear (&importer->report);
  gb_wire_importer_free (importer->wires);
  g_array_unref (importer->lines);
  gb_names_free (importer->names);
  g_clear_pointer (&importer->board, gb_board_free);
  g_free (importer);
}

/* Clamping the size of a board would cut part of it off. */
static gboolean
is_oversize_board (const GbRecord *record, const GbProperty *property, const char *text)
{
  double side = 0;

  return record->schema == &gb_settings_schema && property->section == GB_SECTION_PLACE
         && gb_number_parse (text, &side, NULL) && side > GB_MAX_BOARD_SIDE;
}

static gboolean
read_value (GbReport *report, GbRecord *record, const GbProperty *property, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *nearest = NULL;

  if (gb_value_parse (record, property, text, &error))
    return TRUE;
  if (error->code != GB_ERROR_RANGE) {
    gb_report_warn (report, _ ("Could not read “%s”: %s"), property->key, error->message);
    return FALSE;
  }
  if (is_oversize_board (record, property, text))
    gb_report_fail (report, GB_ERROR_LIMIT, _ ("A board measures at most %d × %d L"),
                    GB_MAX_BOARD_SIDE, GB_MAX_BOARD_SIDE);
  nearest = gb_value_to_string (record, property);
  gb_report_warn (report, _ ("Changed “%s” from %s to %s: %s"), property->key, text, nearest,
                  error->message);
  return TRUE;
}

/* Returns the properties that were given a value. */
static GbPropertySet
read_fields (GbReport *report, GbRecord *record, const GbField *fields)
{
  const GbSchema *schema = record->schema;
  GbPropertySet read = 0;

  for (const GbField *field = fields; field->key != NULL; field++) {
    const GbProperty *property = gb_schema_find (schema, field->key);

    if (property == NULL)
      gb_report_warn (report, _ ("Ignored “%s”, which “%s” does not have"), field->key,
                      schema->tag);
    else if (read_value (report, record, property, field->text))
      read |= (GbPropertySet) 1 << (property - schema->properties);
  }
  return read;
}

/* A name is not needed, because one can be made up. */
static const GbProperty *
find_missing (const GbSchema *schema, GbPropertySet read)
{
  GB_SCHEMA_FOR_EACH (property, schema)
    if (property->required && property->offset != offsetof (GbGizmo, name)
        && !gb_property_set_has (read, schema, property))
      return property;
  return NULL;
}

static void
note_name (GbImporter *importer, const GbGizmo *gizmo)
{
  if (!gb_names_add (importer->names, gizmo) || gizmo->name[0] == '\0')
    importer->has_namesakes = TRUE;
}

void
gb_importer_add_record (GbImporter *importer, GbRecord *record)
{
  g_autoptr (GError) error = NULL;

  gb_board_add (importer->board, record);
  g_array_append_val (importer->lines, importer->report.line);
  if (!gb_board_check_limits (importer->board, &error))
    gb_report_fail (&importer->report, GB_ERROR_LIMIT, "%s", error->message);
}

gboolean
gb_importer_add_gizmo (GbImporter *importer, const GbKind *kind, const GbField *fields)
{
  g_autoptr (GbGizmo) gizmo = gb_gizmo_new (kind);
  const GbProperty *missing =
    find_missing (&kind->schema, read_fields (&importer->report, &gizmo->record, fields));

  if (missing != NULL) {
    gb_report_warn (&importer->report, _ ("Skipped “%s”, which needs a value for “%s”"),
                    gizmo->name[0] != '\0' ? gizmo->name : kind->schema.tag, missing->key);
    return FALSE;
  }
  gb_importer_add_record (importer, &gizmo->record);
  note_name (importer, gizmo);
  return TRUE;
}

const GbGizmo *
gb_importer_find_gizmo (GbImporter *importer, const char *name)
{
  const GbGizmo *gizmo = gb_names_find (importer->names, name);

  if (gizmo == NULL)
    gb_report_warn (&importer->report, _ ("Skipped the line: no gizmo is named “%s”"), name);
  return gizmo;
}

void
gb_importer_remove_gizmo (GbImporter *importer, const GbGizmo *gizmo)
{
  if (gizmo->record.id == GB_ID_OUTER_WALLS) {
    gb_report_warn (&importer->report, _ ("The outer walls cannot be deleted"));
    return;
  }
  gb_names_remove (importer->names, gizmo);
  gb_board_put (importer->board, gizmo->record.id, NULL);
}

/* Nothing else has seen the board yet, so its records may still be changed in place. */
static GbRecord *
get_unshared (GbImporter *importer, GbId id)
{
  return (GbRecord *) gb_board_get (importer->board, id);
}

gboolean
gb_importer_change (GbImporter *importer, GbId id, const GbField *fields)
{
  GbRecord *record = get_unshared (importer, id);
  const GbGizmo *gizmo = gb_record_as_gizmo (record);
  GbPropertySet read;

  if (gizmo != NULL)
    gb_names_remove (importer->names, gizmo);
  read = read_fields (&importer->report, record, fields);
  if (gizmo != NULL)
    note_name (importer, gizmo);
  return read != 0;
}

static void
go_to_gizmo (GbImporter *importer, const GbGizmo *gizmo)
{
  importer->report.line = g_array_index (importer->lines, guint, gizmo->record.id);
}

static void
rename_gizmo (GbImporter *importer, GbGizmo *gizmo)
{
  gboolean is_nameless = gizmo->name[0] == '\0';
  g_autofree char *start =
    g_utf8_substring (gizmo->name, 0, MIN (g_utf8_strlen (gizmo->name, -1), MAX_STEM_CHARACTERS));
  g_autofree char *stem = g_strconcat (is_nameless ? gizmo->record.schema->tag : start, "_", NULL);
  g_autofree char *name = gb_names_invent (importer->names, stem);

  go_to_gizmo (importer, gizmo);
  if (is_nameless)
    gb_report_warn (&importer->report, _ ("This gizmo has no name, and is now “%s”"), name);
  else
    gb_report_warn (&importer->report,
                    _ ("The name “%s” is taken, so this gizmo is now “%s”; later uses of the name "
                       "mean this gizmo"),
                    gizmo->name, name);
  gb_gizmo_set_name (gizmo, name);
  gb_names_add (importer->names, gizmo);
}

/* This waits for the end of the file so that a made-up name never takes a real one. */
static void
make_names_unique (GbImporter *importer)
{
  g_autoptr (GPtrArray) namesakes = g_ptr_array_new ();

  gb_names_free (importer->names);
  importer->names = gb_names_new ();
  GB_BOARD_FOR_EACH (record, importer->board) {
    const GbGizmo *gizmo = gb_record_as_gizmo (record);

    if (gizmo == NULL)
      continue;
    if (gizmo->name[0] == '\0' || gb_names_find (importer->names, gizmo->name) != NULL)
      g_ptr_array_add (namesakes, get_unshared (importer, record->id));
    else
      gb_names_add (importer->names, gizmo);
  }
  for (guint i = 0; i < namesakes->len; i++)
    rename_gizmo (importer, namesakes->pdata[i]);
}

static void
warn_of_stray_balls (GbImporter *importer)
{
  GbBox box = gb_settings_get_box (gb_board_get_settings (importer->board));
  guint n_unseen = gb_board_get_counts (importer->board).balls;

  /* Balls come first in a .gb, so this seldom visits the rest of a large board. */
  for (GbId id = GB_ID_FIRST_FREE; n_unseen > 0; id++) {
    const GbGizmo *gizmo = gb_board_get_gizmo (importer->board, id);

    if (gizmo == NULL || !gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE))
      continue;
    n_unseen--;
    go_to_gizmo (importer, gizmo);
    if (!gb_box_has (box, gizmo->position))
      gb_report_warn (&importer->report, _ ("“%s” is outside the board, and sits out the game"),
                      gizmo->name);
  }
}

GbLoaded *
gb_importer_finish (GbImporter *importer, GError **error)
{
  GbReport *report = &importer->report;
  GbLoaded *loaded;

  if (report->error == NULL)
    gb_importer_finish_wires (importer);
  if (report->error != NULL) {
    g_propagate_error (error, g_steal_pointer (&report->error));
    return NULL;
  }
  if (importer->has_namesakes)
    make_names_unique (importer);

  loaded = g_new (GbLoaded, 1);
  loaded->format = importer->format;
  loaded->may_overwrite =
    importer->format == GB_FORMAT_GB && report->warnings->len == 0 && !importer->has_comments;

  /* A stray ball is kept as it is, so it is no reason to protect the file. */
  warn_of_stray_balls (importer);
  loaded->warnings = gb_report_steal_warnings (report);
  loaded->board = g_steal_pointer (&importer->board);
  return loaded;
}
