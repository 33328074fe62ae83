#include "formats/importer-private.h"
#include "formats/vocabulary.h"
#include "formats/wiring.h"
#include "model/limits.h"

#include <glib/gi18n.h>

/* A wire as its file words it. What the file leaves out is NULL. */
typedef struct {
  const char *parts[GB_N_WIRE_PARTS];
  GbWire *wire; /* has its properties, and awaits its ends */
  guint line;
} Wording;

struct GbWireImporter {
  GHashTable *added; /* of GbWire */
  GArray *waiting;   /* of Wording, each with a name that no gizmo had yet */
  GStringChunk *waiting_text;
};

static void
clear_wording (Wording *wording)
{
  gb_wire_unref (wording->wire);
}

GbWireImporter *
gb_wire_importer_new (void)
{
  GbWireImporter *wires = g_new (GbWireImporter, 1);

  wires->added = gb_wire_set_new ();
  wires->waiting = g_array_new (FALSE, FALSE, sizeof (Wording));
  g_array_set_clear_func (wires->waiting, (GDestroyNotify) clear_wording);
  wires->waiting_text = g_string_chunk_new (4096);
  return wires;
}

void
gb_wire_importer_free (GbWireImporter *wires)
{
  g_hash_table_unref (wires->added);
  g_array_unref (wires->waiting);
  g_string_chunk_free (wires->waiting_text);
  g_free (wires);
}

static const char *
require_part (const Wording *wording, GbWirePart part, GError **error)
{
  if (wording->parts[part] == NULL)
    g_set_error (error, GB_ERROR, GB_ERROR_SYNTAX, _ ("“%s” is missing"), gb_wire_parts[part].key);
  return wording->parts[part];
}

/* A wire that waits keeps the end that it has, since the name may pass to another gizmo. */
static const GbGizmo *
find_end (GbImporter *importer, const Wording *wording, GbWirePart part, GError **error)
{
  GbId *id = part == GB_WIRE_SOURCE ? &wording->wire->source.gizmo : &wording->wire->target;
  const char *name = require_part (wording, part, error);
  const GbGizmo *gizmo;

  if (name == NULL)
    return NULL;
  gizmo = *id != GB_ID_NONE ? gb_board_get_gizmo (importer->board, *id)
                            : gb_names_find (importer->names, name);
  if (gizmo == NULL && *id == GB_ID_NONE && importer->is_settled)
    gizmo = gb_importer_find_in_any_case (importer, name);
  if (gizmo == NULL)
    g_set_error (error, GB_ERROR, GB_ERROR_NAME, _ ("No gizmo is named “%s”"), name);
  else
    *id = gizmo->record.id;
  return gizmo;
}

/* The first term is the default. */
static gboolean
find_term (const GbTerm *terms, const Wording *wording, GbWirePart part, guint *index,
           GError **error)
{
  const char *key = wording->parts[part];
  int found = key != NULL ? gb_terms_find (terms, key) : 0;

  if (found < 0) {
    g_set_error (error, GB_ERROR, GB_ERROR_SYNTAX,
                 part == GB_WIRE_EVENT ? _ ("Its source has no event “%s”")
                                       : _ ("Its target has no action “%s”"),
                 key);
    return FALSE;
  }
  *index = (guint) found;
  return TRUE;
}

static gboolean
read_key_source (const Wording *wording, GbSource *source, GError **error)
{
  GbKeyDirection direction = GB_KEY_DOWN;

  if (wording->parts[GB_WIRE_SOURCE] != NULL || wording->parts[GB_WIRE_EVENT] != NULL) {
    g_set_error_literal (error, GB_ERROR, GB_ERROR_SYNTAX,
                         _ ("Its source must be a gizmo or a key, not both"));
    return FALSE;
  }
  if (require_part (wording, GB_WIRE_KEY, error) == NULL
      || require_part (wording, GB_WIRE_DIRECTION, error) == NULL
      || !gb_key_parse (wording->parts[GB_WIRE_KEY], &source->key, error)
      || !gb_key_direction_parse (wording->parts[GB_WIRE_DIRECTION], &direction, error))
    return FALSE;
  source->event = direction;
  return TRUE;
}

static gboolean
read_source (GbImporter *importer, const Wording *wording, GbSource *source, GError **error)
{
  const GbGizmo *gizmo;

  if (wording->parts[GB_WIRE_KEY] != NULL || wording->parts[GB_WIRE_DIRECTION] != NULL)
    return read_key_source (wording, source, error);
  gizmo = find_end (importer, wording, GB_WIRE_SOURCE, error);
  if (gizmo == NULL)
    return FALSE;
  return find_term (gb_gizmo_get_kind (gizmo)->events, wording, GB_WIRE_EVENT, &source->event,
                    error);
}

static gboolean
join_ends (GbImporter *importer, const Wording *wording, GError **error)
{
  GbWire *wire = wording->wire;
  gboolean has_source = read_source (importer, wording, &wire->source, error);
  const GbGizmo *target = find_end (importer, wording, GB_WIRE_TARGET, has_source ? error : NULL);

  return has_source && target != NULL
         && find_term (gb_gizmo_get_kind (target)->actions, wording, GB_WIRE_ACTION, &wire->action,
                       error);
}

static void
postpone (GbImporter *importer, Wording wording)
{
  GbWireImporter *wires = importer->wires;

  for (int part = 0; part < GB_N_WIRE_PARTS; part++)
    if (wording.parts[part] != NULL)
      wording.parts[part] = g_string_chunk_insert (wires->waiting_text, wording.parts[part]);
  gb_record_ref (&wording.wire->record);
  g_array_append_val (wires->waiting, wording);
  if (wires->waiting->len > GB_MAX_WIRES)
    gb_report_fail (&importer->report, GB_ERROR_LIMIT, _ ("A board holds at most %d wires"),
                    GB_MAX_WIRES);
}

static void
add_wording (GbImporter *importer, const Wording *wording)
{
  g_autoptr (GError) error = NULL;
  GbWire *wire = wording->wire;

  join_ends (importer, wording, &error);
  if (!importer->is_settled && g_error_matches (error, GB_ERROR, GB_ERROR_NAME)) {
    postpone (importer, *wording);
  } else if (error != NULL) {
    gb_report_warn (&importer->report, _ ("Skipped a wire: %s"), error->message);
  } else if (g_hash_table_contains (importer->wires->added, wire)) {
    /* Kept twice, a toggle would cancel itself. */
    gb_report_warn (&importer->report, _ ("This wire repeats an earlier one, and counts once"));
  } else {
    gb_importer_add_record (importer, &wire->record);
    g_hash_table_add (importer->wires->added, (gpointer) gb_record_ref (&wire->record));
  }
}

static Wording
start_wording (const GbImporter *importer)
{
  return (Wording){ .wire = gb_wire_new ((GbSource){ 0 }, GB_ID_NONE, GB_ACTION_DEFAULT),
                    .line = importer->report.line };
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Wording, clear_wording)

void
gb_importer_add_wire (GbImporter *importer, const GbField *fields)
{
  g_auto (Wording) wording = start_wording (importer);
  GbRecord *record = &wording.wire->record;

  for (const GbField *field = fields; field->key != NULL; field++) {
    int part = gb_terms_find (gb_wire_parts, field->key);
    const GbProperty *property = part < 0 ? gb_schema_find (record->schema, field->key) : NULL;

    if (part >= 0)
      wording.parts[part] = field->text;
    else if (property != NULL)
      gb_read_value (&importer->report, record, property, field->text);
    else
      gb_report_warn (&importer->report, _ ("Ignored “%s”, which a wire does not have"),
                      field->key);
  }
  add_wording (importer, &wording);
}

void
gb_importer_connect (GbImporter *importer, const char *source, const char *target,
                     const char *action)
{
  g_auto (Wording) wording = start_wording (importer);

  wording.parts[GB_WIRE_SOURCE] = source;
  wording.parts[GB_WIRE_TARGET] = target;
  wording.parts[GB_WIRE_ACTION] = action;
  add_wording (importer, &wording);
}

void
gb_importer_bind (GbImporter *importer, const char *key, const char *direction, const char *target,
                  const char *action)
{
  g_auto (Wording) wording = start_wording (importer);

  wording.parts[GB_WIRE_KEY] = key;
  wording.parts[GB_WIRE_DIRECTION] = direction;
  wording.parts[GB_WIRE_TARGET] = target;
  wording.parts[GB_WIRE_ACTION] = action;
  add_wording (importer, &wording);
}

static void
remove_if_loose (gpointer key, gpointer value, gpointer board)
{
  const GbWire *wire = key;

  if (!gb_board_has_ends (board, wire))
    gb_board_put (board, wire->record.id, NULL);
}

void
gb_importer_finish_wires (GbImporter *importer)
{
  GArray *waiting = importer->wires->waiting;

  for (guint i = 0; i < waiting->len; i++) {
    const Wording *wording = &g_array_index (waiting, Wording, i);

    importer->report.line = wording->line;
    add_wording (importer, wording);
  }

  g_hash_table_foreach (importer->wires->added, remove_if_loose, importer->board);
}
