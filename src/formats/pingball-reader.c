/* Pingball and Flingball: one element a line, as a keyword and then key=value pairs. */
#include "formats/classic.h"
#include "formats/lines.h"
#include "formats/readers.h"
#include "formats/stand-ins.h"
#include "kinds/kinds.h"

#include <glib/gi18n.h>

#define KEY_ENDS GB_BLANKS "="
#define MAX_ADDED_FIELDS 2 /* beyond those that replace others */

typedef struct {
  GbImporter *importer;
  GHashTable *colours; /* of the styles, by class */
  guint first_line;    /* that had an element */
  gboolean has_board_line, has_explosives;
  GbField fields[GB_MAX_FIELDS + MAX_ADDED_FIELDS + 1]; /* of the line being read */
} Reader;

static void
add_field (Reader *reader, const char *key, const char *text)
{
  GbField *end = reader->fields;

  while (end->key != NULL)
    end++;
  end[0] = (GbField){ key, text };
  end[1] = (GbField){ 0 };
}

static void
rename_field (Reader *reader, const char *key, const char *new_key)
{
  const char *text = gb_fields_take (reader->fields, key);

  if (text != NULL)
    add_field (reader, new_key, text);
}

static gboolean
starts_pair (const char *text)
{
  const char *end = text + strcspn (text, KEY_ENDS);

  return end > text && end[strspn (end, GB_BLANKS)] == '=';
}

/* Ends the word there, and moves on past the blanks after it. */
static char *
cut_word (char **at, gsize length, const char *separators)
{
  char *word = *at;

  *at += length;
  *at += strspn (*at, separators);
  word[length] = '\0';
  return word;
}

static void
read_pairs (Reader *reader, char *at)
{
  reader->fields[0] = (GbField){ 0 };
  for (int n_read = 0; *at != '\0' && !gb_starts_comment (at); n_read++) {
    if (n_read == GB_MAX_FIELDS) {
      gb_report_warn (&reader->importer->report, _ ("Ignored the rest of the line, from “%s”"), at);
      return;
    }
    if (starts_pair (at)) {
      const char *key = cut_word (&at, strcspn (at, KEY_ENDS), KEY_ENDS);

      /* In “name= x=1” the name is empty. */
      add_field (reader, key,
                 starts_pair (at) ? "" : cut_word (&at, strcspn (at, GB_BLANKS), GB_BLANKS));
    } else {
      gb_report_warn (&reader->importer->report, _ ("Ignored “%s”, which is not a key=value pair"),
                      cut_word (&at, strcspn (at, GB_BLANKS), GB_BLANKS));
    }
  }
}

static const char *
require_field (Reader *reader, const char *key)
{
  const char *text = gb_fields_take (reader->fields, key);

  if (text == NULL)
    gb_report_warn (&reader->importer->report, _ ("Skipped the line, which needs “%s”"), key);
  return text;
}

static gboolean
read_board (Reader *reader, const char *keyword)
{
  if (reader->has_board_line)
    gb_report_warn (&reader->importer->report,
                    _ ("This is a second “board” line, whose values replace the first’s"));
  else if (reader->first_line != 0)
    gb_report_warn (&reader->importer->report, _ ("The “board” line should come first"));
  reader->has_board_line = TRUE;
  rename_field (reader, "xSize", "width");
  rename_field (reader, "ySize", "height");
  gb_importer_change (reader->importer, GB_ID_SETTINGS, reader->fields);
  return TRUE;
}

static gboolean
read_fire (Reader *reader, const char *keyword)
{
  const char *source = require_field (reader, "trigger");
  const char *target = source != NULL ? require_field (reader, "action") : NULL;

  if (target != NULL) {
    gb_importer_connect (reader->importer, source, target, NULL);
    gb_ignore_fields (&reader->importer->report, reader->fields, keyword);
  }
  return FALSE;
}

static gboolean
read_key (Reader *reader, const char *keyword)
{
  const char *key = require_field (reader, "key");
  const char *target = key != NULL ? require_field (reader, "action") : NULL;
  g_autofree char *name = NULL;

  if (target == NULL)
    return FALSE;
  /* Here 8 is the key with that digit, and not the code of Backspace. */
  name = g_strconcat (g_ascii_isdigit (key[0]) && key[1] == '\0' ? "digit" : "", key, NULL);
  gb_importer_bind (reader->importer, name, keyword + strlen ("key"), target, NULL);
  gb_ignore_fields (&reader->importer->report, reader->fields, keyword);
  return FALSE;
}

static gboolean
read_style (Reader *reader, const char *keyword)
{
  const char *class = require_field (reader, "class");
  const char *colour = gb_fields_take (reader->fields, "color");

  if (class == NULL)
    return FALSE;
  g_hash_table_insert (reader->colours, g_strdup (class),
                       colour != NULL ? g_strconcat (colour[0] == '#' ? "" : "#", colour, NULL)
                                      : g_strdup ("theme"));
  gb_ignore_fields (&reader->importer->report, reader->fields, keyword);
  return FALSE;
}

static void
apply_style (Reader *reader)
{
  const char *class = gb_fields_take (reader->fields, "class");
  const char *colour = class != NULL ? g_hash_table_lookup (reader->colours, class) : NULL;

  if (colour != NULL)
    add_field (reader, "colour", colour);
  else if (class != NULL)
    gb_report_warn (&reader->importer->report, _ ("Ignored the class “%s”, which has no style yet"),
                    class);
}

static gboolean
read_portal (Reader *reader, const char *keyword)
{
  const char *board = gb_fields_take (reader->fields, "otherBoard");
  const char *exit = gb_fields_take (reader->fields, "otherPortal");

  if (board != NULL && !g_str_equal (board, gb_board_get_settings (reader->importer->board)->name))
    gb_report_warn (&reader->importer->report,
                    _ ("This portal leads to another board, “%s”, so balls pass over it"), board);
  else if (exit != NULL)
    add_field (reader, "exit", exit);
  else
    gb_report_warn (&reader->importer->report,
                    _ ("This portal names no exit, so balls pass over it"));
  return gb_importer_add_gizmo (reader->importer, &gb_kind_portal, reader->fields) != NULL;
}

/* Only a brick can vanish when it is triggered. Such boards have hundreds, so this warns once. */
static const GbKind *
apply_explode (Reader *reader, const GbKind *kind)
{
  const char *explode =
    kind == &gb_kind_square_bumper ? gb_fields_take (reader->fields, "explode") : NULL;

  if (explode == NULL || g_ascii_strcasecmp (explode, "true") != 0)
    return kind;
  if (!reader->has_explosives)
    gb_report_warn (&reader->importer->report,
                    _ ("This and every later square with “explode” became a brick that breaks when "
                       "it is triggered, or after 1,000 hits"));
  reader->has_explosives = TRUE;
  add_field (reader, "width", "1");
  add_field (reader, "strength", "1000");
  return &gb_kind_brick;
}

static void
arm_explosives (GbImporter *importer)
{
  GB_BOARD_FOR_EACH (record, importer->board) {
    const GbWire *wire = gb_record_as_wire (record);

    if (wire != NULL
        && gb_board_get (importer->board, wire->target)->schema == &gb_kind_brick.schema)
      ((GbWire *) gb_importer_get_record (importer, record->id))->action =
        (guint) gb_terms_find (gb_kind_brick.actions, "break");
  }
}

/* Flingball makes the orientation optional, and the importer speaks of a missing name or place. */
static void
warn_of_defaults (Reader *reader, const GbClassic *classic)
{
  for (const char *const *key = classic->keys; *key != NULL; key++)
    if (gb_fields_find (reader->fields, *key) == NULL && !g_str_equal (*key, "orientation")
        && !gb_schema_find (classic->schema, *key)->required)
      gb_report_warn (&reader->importer->report, _ ("“%s” is missing, and has its default"), *key);
}

static gboolean
read_gizmo (Reader *reader, const char *keyword)
{
  const GbClassic *classic = gb_classic_find_tag (keyword);
  const GbKind *kind;

  if (classic == NULL)
    return gb_stand_in_add (gb_stand_in_find (keyword, GB_FORMAT_PINGBALL), reader->importer,
                            reader->fields)
           != NULL;
  warn_of_defaults (reader, classic);
  kind = apply_explode (reader, (const GbKind *) classic->schema);
  return gb_importer_add_gizmo (reader->importer, kind, reader->fields) != NULL;
}

/* Returns whether the line told us anything about the board. */
typedef gboolean (*ReadFunc) (Reader *reader, const char *keyword);

static ReadFunc
find_element (const char *keyword)
{
  static const struct {
    const char *keyword;
    ReadFunc read;
  } elements[] = {
    { "board", read_board }, { "fire", read_fire },   { "keydown", read_key },
    { "keyup", read_key },   { "style", read_style }, { "portal", read_portal },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (elements); i++)
    if (g_ascii_strcasecmp (elements[i].keyword, keyword) == 0)
      return elements[i].read;
  if (gb_classic_find_tag (keyword) != NULL
      || gb_stand_in_find (keyword, GB_FORMAT_PINGBALL) != NULL)
    return read_gizmo;
  return NULL;
}

gboolean
gb_is_pingball_line (const char *line)
{
  gsize length = strcspn (line, GB_BLANKS);
  g_autofree char *keyword = g_strndup (line, length);
  const char *rest = line + length + strspn (line + length, GB_BLANKS);
  ReadFunc read = find_element (keyword);

  return read != NULL && (starts_pair (rest) || (read == read_board && *rest == '\0'));
}

static void
read_line (Reader *reader, char *line)
{
  GbReport *report = &reader->importer->report;
  const char *keyword = cut_word (&line, strcspn (line, GB_BLANKS), GB_BLANKS);
  ReadFunc read = find_element (keyword);

  if (read == NULL) {
    gb_report_warn (report, _ ("Skipped the line: “%s” is not an element of Pingball"), keyword);
    return;
  }
  read_pairs (reader, line);
  if (read == read_gizmo || read == read_portal)
    apply_style (reader);
  if (read (reader, keyword) && reader->first_line == 0)
    reader->first_line = report->line;
}

void
gb_read_pingball (GbImporter *importer, const char *data, gsize length)
{
  g_autoptr (GHashTable) colours =
    g_hash_table_new_full (gb_name_hash, g_str_equal, g_free, g_free);
  Reader reader = { importer, colours };
  g_auto (GbLines) lines;

  importer->format = GB_FORMAT_PINGBALL;
  gb_lines_init (&lines, &importer->report, data, length);
  for (char *line; (line = gb_lines_next (&lines)) != NULL;)
    read_line (&reader, line);

  if (gb_importer_settle (importer) && reader.has_explosives)
    arm_explosives (importer);

  importer->report.line = reader.first_line;
  if (reader.first_line == 0)
    gb_report_no_board (&importer->report);
  else if (!reader.has_board_line)
    gb_report_warn (&importer->report,
                    _ ("There is no “board” line, so gravity and friction have their defaults"));
}
