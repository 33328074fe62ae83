/* The standard text format: a script of one command a line, run from top to bottom. */
#include "formats/classic.h"
#include "formats/readers.h"
#include "formats/vocabulary.h"
#include "model/number.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define NO_BREAK_SPACE "\xc2\xa0"
#define BLANKS " \t"

/* The longest command, and one more word to complain about. */
#define MAX_WORDS (1 + GB_CLASSIC_MAX_KEYS + 1)

typedef struct {
  const char *keyword;
  const char *usage;
  guint n_arguments;
  /* Returns whether the line told us anything about the board. */
  gboolean (*run) (GbImporter *importer, char **arguments);
} Command;

static gboolean
run_rotate (GbImporter *importer, char **arguments)
{
  const GbGizmo *gizmo = gb_importer_find_gizmo (importer, arguments[0]);
  g_autofree char *degrees = NULL;

  if (gizmo == NULL)
    return FALSE;
  degrees = gb_number_to_string (fmod (gizmo->orientation + 90, 360));
  return gb_importer_change (importer, gizmo->record.id,
                             (GbField[]){ { "orientation", degrees }, { 0 } });
}

static gboolean
run_move (GbImporter *importer, char **arguments)
{
  const GbGizmo *gizmo = gb_importer_find_gizmo (importer, arguments[0]);
  GbField fields[] = { { "x", arguments[1] }, { "y", arguments[2] }, { 0 } };

  return gizmo != NULL && gb_importer_change (importer, gizmo->record.id, fields);
}

static gboolean
run_delete (GbImporter *importer, char **arguments)
{
  const GbGizmo *gizmo = gb_importer_find_gizmo (importer, arguments[0]);

  if (gizmo != NULL)
    gb_importer_remove_gizmo (importer, gizmo);
  return gizmo != NULL;
}

/* Wires alone do not make a board, so neither command counts as telling us about one. */
static gboolean
run_connect (GbImporter *importer, char **arguments)
{
  GbField fields[] = {
    { gb_wire_parts[GB_WIRE_SOURCE].key, arguments[0] },
    { gb_wire_parts[GB_WIRE_TARGET].key, arguments[1] },
    { 0 },
  };

  gb_importer_add_wire (importer, fields);
  return FALSE;
}

static gboolean
run_key_connect (GbImporter *importer, char **arguments)
{
  GbField fields[] = {
    { gb_wire_parts[GB_WIRE_KEY].key, arguments[1] },
    { gb_wire_parts[GB_WIRE_DIRECTION].key, arguments[2] },
    { gb_wire_parts[GB_WIRE_TARGET].key, arguments[3] },
    { 0 },
  };

  if (g_ascii_strcasecmp (arguments[0], "key") == 0)
    gb_importer_add_wire (importer, fields);
  else
    gb_report_warn (&importer->report, _ ("Skipped the line: “%s” should be “key”"), arguments[0]);
  return FALSE;
}

static gboolean
run_gravity (GbImporter *importer, char **arguments)
{
  GbField fields[] = { { "gravity", arguments[0] }, { 0 } };

  return gb_importer_change (importer, GB_ID_SETTINGS, fields);
}

static gboolean
run_friction (GbImporter *importer, char **arguments)
{
  GbField fields[] = { { "friction1", arguments[0] }, { "friction2", arguments[1] }, { 0 } };

  return gb_importer_change (importer, GB_ID_SETTINGS, fields);
}

static const Command commands[] = {
  { "Rotate", "name", 1, run_rotate },
  { "Move", "name x y", 3, run_move },
  { "Delete", "name", 1, run_delete },
  { "Connect", "source target", 2, run_connect },
  { "KeyConnect", "key code down|up target", 4, run_key_connect },
  { "Gravity", "g", 1, run_gravity },
  { "Friction", "mu mu2", 2, run_friction },
};

static gboolean
check_arguments (GbReport *report, const Command *command, char **arguments)
{
  guint n_given = g_strv_length (arguments);

  if (n_given < command->n_arguments) {
    gb_report_warn (report, _ ("Skipped the line, which should read “%s %s”"), command->keyword,
                    command->usage);
    return FALSE;
  }
  if (n_given > command->n_arguments && arguments[command->n_arguments][0] != '#')
    gb_report_warn (report, _ ("Ignored the rest of the line, from “%s”"),
                    arguments[command->n_arguments]);
  return TRUE;
}

/* From one corner's coordinate to the other's; NULL unless that is a positive number. */
static char *
measure (const char *from_text, const char *to_text)
{
  double from = 0, to = 0;

  if (!gb_number_parse (from_text, &from, NULL) || !gb_number_parse (to_text, &to, NULL)
      || to <= from)
    return NULL;
  return gb_number_to_string (to - from);
}

static gboolean
add_by_corners (GbImporter *importer, const GbKind *kind, char **arguments)
{
  g_autofree char *width = measure (arguments[1], arguments[3]);
  g_autofree char *height = measure (arguments[2], arguments[4]);
  GbField fields[] = {
    { "name", arguments[0] }, { "x", arguments[1] }, { "y", arguments[2] },
    { "width", width },       { "height", height },  { 0 },
  };

  if (width != NULL && height != NULL)
    return gb_importer_add_gizmo (importer, kind, fields);
  gb_report_warn (&importer->report,
                  _ ("Skipped “%s”, which needs its top left corner and then its bottom right one"),
                  arguments[0]);
  return FALSE;
}

static gboolean
add_gizmo (GbImporter *importer, const GbClassic *classic, char **arguments)
{
  static const char *const usages[] = {
    [GB_PLACED_BY_CORNER] = "name x y",
    [GB_PLACED_BY_TWO_CORNERS] = "name x1 y1 x2 y2",
    [GB_PLACED_BY_CENTRE] = "name x y vx vy",
  };
  const GbKind *kind = (const GbKind *) classic->schema;
  Command command = { classic->keyword, usages[classic->placing],
                      classic->placing == GB_PLACED_BY_CORNER ? 3 : 5 };
  GbField fields[GB_CLASSIC_MAX_KEYS + 1] = { 0 };

  if (!check_arguments (&importer->report, &command, arguments))
    return FALSE;
  if (classic->placing == GB_PLACED_BY_TWO_CORNERS)
    return add_by_corners (importer, kind, arguments);
  for (guint i = 0; i < command.n_arguments; i++)
    fields[i] = (GbField){ classic->keys[i], arguments[i] };
  return gb_importer_add_gizmo (importer, kind, fields);
}

static gboolean
run_words (GbImporter *importer, char **words)
{
  const GbClassic *classic = gb_classic_find_keyword (words[0]);

  if (classic != NULL)
    return add_gizmo (importer, classic, words + 1);
  for (const Command *command = commands; command < commands + G_N_ELEMENTS (commands); command++)
    if (g_ascii_strcasecmp (command->keyword, words[0]) == 0)
      return check_arguments (&importer->report, command, words + 1)
             && command->run (importer, words + 1);
  gb_report_warn (&importer->report, _ ("Skipped the line: “%s” is not a command"), words[0]);
  return FALSE;
}

static gboolean
run_line (GbImporter *importer, GString *line)
{
  gboolean is_text = g_utf8_validate_len (line->str, line->len, NULL);
  char *words[MAX_WORDS + 1] = { 0 };
  char *rest = NULL;

  /* Boards that were copied from a web page have these between their words. */
  for (char *at = line->str; (at = strstr (at, NO_BREAK_SPACE)) != NULL;)
    memset (at, ' ', strlen (NO_BREAK_SPACE));

  words[0] = strtok_r (line->str, BLANKS, &rest);
  if (words[0] != NULL && words[0][0] == '#')
    return FALSE;
  if (!is_text) {
    gb_report_warn (&importer->report, _ ("Skipped the line, which is not UTF-8 text"));
    return FALSE;
  }
  for (int i = 1; i < MAX_WORDS && words[i - 1] != NULL; i++)
    words[i] = strtok_r (NULL, BLANKS, &rest);
  return words[0] != NULL && run_words (importer, words);
}

static gboolean
skip_prefix (const char **at, const char *end, const char *prefix)
{
  gsize length = strlen (prefix);

  if ((gsize) (end - *at) < length || memcmp (*at, prefix, length) != 0)
    return FALSE;
  *at += length;
  return TRUE;
}

/* MIT's own boards end their lines with CR CR LF. */
static void
take_line (const char **at, const char *end, GString *line)
{
  const char *start = *at;

  while (*at < end && **at != '\n' && **at != '\r')
    (*at)++;
  g_string_append_len (g_string_truncate (line, 0), start, *at - start);
  if (*at < end && !skip_prefix (at, end, "\r\r\n") && !skip_prefix (at, end, "\r\n"))
    (*at)++;
}

static void
refuse (GbReport *report)
{
  const GbWarning *first = &g_array_index (report->warnings, GbWarning, 0);

  report->line = report->warnings->len > 0 ? first->line : 0;
  if (report->line == 0)
    gb_report_fail (report, GB_ERROR_FILE, _ ("The file holds no board"));
  else
    gb_report_fail (report, GB_ERROR_FILE,
                    _ ("This is not a board in a format that Gizmoball reads (%s)"),
                    first->message);
}

void
gb_read_text (GbImporter *importer, const char *data, gsize length)
{
  g_autoptr (GString) line = g_string_new (NULL);
  const char *at = data, *end = data + length;
  gboolean is_board = FALSE;

  importer->format = GB_FORMAT_TEXT;
  skip_prefix (&at, end, BYTE_ORDER_MARK);
  while (at < end && importer->report.error == NULL) {
    importer->report.line++;
    take_line (&at, end, line);
    is_board |= run_line (importer, line);
    gb_report_progress (&importer->report, (gsize) (end - at));
  }
  if (!is_board)
    refuse (&importer->report);
}
