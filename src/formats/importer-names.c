/* Renames each gizmo or resource whose name is missing or taken, along with the references to it.
 */
#include "formats/importer-private.h"
#include "kinds/references.h"

#include <glib/gi18n.h>

/* Leaves room for a number within the longest name. */
#define MAX_STEM_CHARACTERS 100

/* What each repeated name stands for at the place that the walk through the file has reached. */
typedef struct {
  GHashTable *gizmos, *resources;
} Meanings;

static const GbProperty *
find_name_property (const GbRecord *record)
{
  return gb_record_as_gizmo (record) != NULL || gb_record_as_resource (record) != NULL
           ? gb_schema_find (record->schema, "name")
           : NULL;
}

static const GbRecord *
find_holder (const GbNames *names, const GbRecord *record, const char *name)
{
  return gb_record_as_gizmo (record) != NULL
           ? (const GbRecord *) gb_names_find (names, name)
           : (const GbRecord *) gb_names_find_resource (names, name);
}

static void
hold_name (GbNames *names, const GbRecord *record)
{
  if (gb_record_as_gizmo (record) != NULL)
    gb_names_add (names, gb_record_as_gizmo (record));
  else
    gb_names_add_resource (names, gb_record_as_resource (record));
}

void
gb_importer_give_names_to_first_holders (GbImporter *importer)
{
  gb_names_free (importer->names);
  importer->names = gb_names_new ();
  GB_BOARD_FOR_EACH (record, importer->board) {
    const GbProperty *property = find_name_property (record);
    const char *name = property != NULL ? gb_record_get_owned (record, property) : "";

    if (name[0] != '\0' && find_holder (importer->names, record, name) == NULL)
      hold_name (importer->names, record);
  }
}

const GbGizmo *
gb_importer_find_in_any_case (GbImporter *importer, const char *name)
{
  const GbGizmo *gizmo;

  if (importer->format != GB_FORMAT_TEXT)
    return NULL;
  /* Few files need the index, so it catches up only when it is asked. */
  for (; importer->n_ids_indexed < gb_board_get_free_id (importer->board);
       importer->n_ids_indexed++) {
    gizmo = gb_board_get_gizmo (importer->board, importer->n_ids_indexed);
    if (gizmo != NULL)
      g_tree_insert (importer->ids_in_any_case, g_strdup (gizmo->name),
                     GUINT_TO_POINTER (gizmo->record.id));
  }
  gizmo = gb_board_get_gizmo (importer->board,
                              GPOINTER_TO_UINT (g_tree_lookup (importer->ids_in_any_case, name)));
  if (gizmo != NULL)
    gb_report_warn (&importer->report, _ ("Read “%s” as “%s”"), name, gizmo->name);
  return gizmo;
}

static void
warn_of_new_name (GbReport *report, const GbRecord *record, const char *old, const char *name)
{
  gboolean is_gizmo = gb_record_as_gizmo (record) != NULL;

  if (old[0] == '\0')
    gb_report_warn (report,
                    is_gizmo ? _ ("This gizmo has no name, and is now “%s”")
                             : _ ("This resource has no name, and is now “%s”"),
                    name);
  else
    gb_report_warn (report,
                    is_gizmo ? _ ("The name “%s” is taken, so this gizmo is now “%s”; later uses "
                                  "of the name mean this gizmo")
                             : _ ("The name “%s” is taken, so this resource is now “%s”; later "
                                  "uses of the name mean this resource"),
                    old, name);
}

static void
rename_if_needed (GbImporter *importer, GbRecord *record, const Meanings *meanings)
{
  const GbProperty *property = find_name_property (record);
  const char *old = property != NULL ? gb_record_get_owned (record, property) : NULL;
  g_autofree char *start = NULL;
  g_autofree char *stem = NULL;
  char *name;

  if (old == NULL || find_holder (importer->names, record, old) == record)
    return;
  start = g_utf8_substring (old, 0, MIN (g_utf8_strlen (old, -1), MAX_STEM_CHARACTERS));
  stem = g_strconcat (old[0] == '\0' ? record->schema->tag : start, "_", NULL);
  name = gb_names_invent (importer->names, stem);

  gb_importer_go_to (importer, record);
  warn_of_new_name (&importer->report, record, old, name);
  if (old[0] != '\0')
    g_hash_table_insert (gb_record_as_gizmo (record) != NULL ? meanings->gizmos
                                                             : meanings->resources,
                         g_strdup (old), name);
  gb_record_take_owned (record, property, name);
  hold_name (importer->names, record);
}

static const char *
find_meaning (GbReferent referent, const char *name, gpointer data)
{
  const Meanings *meanings = data;

  return g_hash_table_lookup (
    referent == GB_REFERENT_GIZMO ? meanings->gizmos : meanings->resources, name);
}

static void
redirect_mentions (GbImporter *importer, GbRecord *record, Meanings *meanings)
{
  g_autoptr (GError) error = NULL;

  if (gb_record_map_mentions (record, find_meaning, meanings, &error))
    return;
  gb_importer_go_to (importer, record);
  gb_report_warn (&importer->report, _ ("Could not follow a renamed gizmo here: %s"),
                  error->message);
}

void
gb_importer_make_names_unique (GbImporter *importer)
{
  g_autoptr (GHashTable) gizmos = g_hash_table_new_full (gb_name_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) resources =
    g_hash_table_new_full (gb_name_hash, g_str_equal, g_free, NULL);
  Meanings meanings = { gizmos, resources };

  GB_BOARD_FOR_EACH (record, importer->board) {
    GbRecord *own = gb_importer_get_record (importer, record->id);

    /* A list's steps come after its name in the file. Other mentions come with it. */
    if (gb_record_as_action_list (record) != NULL)
      rename_if_needed (importer, own, &meanings);
    redirect_mentions (importer, own, &meanings);
    rename_if_needed (importer, own, &meanings);
  }
}
