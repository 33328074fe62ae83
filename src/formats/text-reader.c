/* The standard text format and teams' dialects of it: a script of one command a line, run from top
 * to bottom. */
#include "formats/lines.h"
#include "formats/readers.h"
#include "formats/text-private.h"
#include "model/number.h"

#include <glib/gi18n.h>

#define MAX_WORDS 64
#define MAX_KEYWORD_BYTES 32

typedef struct {
  GbImporter *importer;
  gboolean is_board;
  guint n_foreign_lines, first_foreign_line;
  const char *first_verdict;
} Reader;

static gboolean
run_rotate (GbTextCall *call)
{
  const GbGizmo *gizmo = gb_importer_find_gizmo (call->importer, call->arguments[0]);
  g_autofree char *degrees = NULL;

  if (gizmo == NULL)
    return FALSE;
  degrees = gb_number_to_string (fmod (gizmo->orientation + 90, 360));
  return gb_importer_change (call->importer, gizmo->record.id,
                             (GbField[]){ { "orientation", degrees }, { 0 } });
}

static gboolean
run_move (GbTextCall *call)
{
  const GbGizmo *gizmo = gb_importer_find_gizmo (call->importer, call->arguments[0]);
  GbField fields[] = { { "x", call->arguments[1] }, { "y", call->arguments[2] }, { 0 } };

  return gizmo != NULL && gb_importer_change (call->importer, gizmo->record.id, fields);
}

static gboolean
run_delete (GbTextCall *call)
{
  const GbGizmo *gizmo = gb_importer_find_gizmo (call->importer, call->arguments[0]);

  if (gizmo != NULL)
    gb_importer_remove_gizmo (call->importer, gizmo);
  return gizmo != NULL;
}

static gboolean
run_gravity (GbTextCall *call)
{
  GbField fields[] = { { "gravity", call->arguments[0] }, { 0 } };

  return gb_importer_change (call->importer, GB_ID_SETTINGS, fields);
}

static gboolean
run_friction (GbTextCall *call)
{
  char **arguments = call->arguments;
  GbField fields[] = { { "friction1", arguments[0] }, { "friction2", arguments[1] }, { 0 } };

  return gb_importer_change (call->importer, GB_ID_SETTINGS, fields);
}

static gboolean
run_action (GbTextCall *call)
{
  gb_report_warn (&call->importer->report, _ ("“%s” keeps its usual action in place of “%s”"),
                  call->arguments[0], call->arguments[1]);
  return FALSE;
}

static const GbTextCommand commands[] = {
  { "Connect", "source target", 2, gb_text_run_connect },
  { "Rotate", "name", 1, run_rotate },
  { "KeyConnect", "key code down|up target", 3, gb_text_run_key_connect },
  { "Move", "name x y", 3, run_move },
  { "Delete", "name", 1, run_delete },
  { "Gravity", "g", 1, run_gravity },
  { "Friction", "mu mu2", 2, run_friction },

  { "Action", "name action", 2, run_action },
  { "Color", "name colour", 2, gb_text_run_colour },
  { "Colour", "name colour", 2, gb_text_run_colour },
  { "Flipper", "name x y left|right", 3, gb_text_run_flipper },
  { "MouseConnect", "left-click|right-click press|release target", 3, gb_text_run_mouse_connect },
  { "PortalConnect", "entrance exit", 2, gb_text_run_connect },
  { "TeleporterConnect", "entrance exit", 2, gb_text_run_connect },
};

static gboolean
find_exact_command (const char *keyword, GbTextCommand *command)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    if (g_ascii_toupper (keyword[0]) == commands[i].keyword[0]
        && g_ascii_strcasecmp (commands[i].keyword, keyword) == 0) {
      *command = commands[i];
      return TRUE;
    }
  }
  return gb_text_find_gizmo_command (keyword, command);
}

/* Some programs wrote the names of their classes: GizmoCircle, CircleGizmo or CircleBumper. */
static gboolean
find_command (const char *keyword, GbTextCommand *command)
{
  g_autoptr (GString) bare = NULL;
  g_autofree char *lower = NULL;

  if (find_exact_command (keyword, command))
    return TRUE;
  if (strnlen (keyword, MAX_KEYWORD_BYTES) == MAX_KEYWORD_BYTES)
    return FALSE;
  lower = g_ascii_strdown (keyword, -1);
  bare = g_string_new (lower);
  return g_string_replace (bare, "gizmo", "", 1) + g_string_replace (bare, "bumper", "", 1) > 0
         && gb_text_find_gizmo_command (bare->str, command);
}

gboolean
gb_is_text_line (const char *line)
{
  g_autofree char *keyword = g_strndup (line, strcspn (line, GB_BLANKS));
  GbTextCommand command;

  return find_command (keyword, &command);
}

/* Returns how many words the keyword takes, which is two in “Left Flipper”, or 0 if it is none. */
static guint
read_keyword (char **words, GbTextCommand *command)
{
  g_autofree char *joined = NULL;

  if (find_command (words[0], command))
    return 1;
  joined = g_strconcat (words[0], words[1], NULL);
  return words[1] != NULL && find_command (joined, command) ? 2 : 0;
}

static gboolean
ends_command (const Reader *reader, const char *word, gsize length)
{
  g_autofree char *argument = g_strndup (word, length);
  double number = 0;

  return gb_names_find (reader->importer->names, argument) != NULL
         || gb_number_parse (argument, &number, NULL);
}

/* Where a program forgot a line's end, as in “Rotate T1Square S1 6 7”, this cuts the keyword off
 * the name or the number before it. */
static char *
cut_off_keyword (const Reader *reader, char *word)
{
  gsize length = strlen (word);
  GbTextCommand command;

  for (gsize i = length > MAX_KEYWORD_BYTES ? length - MAX_KEYWORD_BYTES : 1; i < length; i++) {
    if (g_ascii_isupper (word[i]) && find_command (word + i, &command)
        && ends_command (reader, word, i) && !ends_command (reader, word, length)) {
      char *keyword = g_strdup (word + i);

      word[i] = '\0';
      return keyword;
    }
  }
  return NULL;
}

/* A word such as #ff8800 is no comment where the command needs an argument. */
static guint
count_arguments (char **arguments, guint n_needed)
{
  guint count = 0;

  while (arguments[count] != NULL && (count < n_needed || !gb_starts_comment (arguments[count])))
    count++;
  arguments[count] = NULL;
  return count;
}

static void run_words (Reader *reader, char **words);

static void
run_rest (Reader *reader, char **words)
{
  GbTextCommand command;

  if (words[1] != NULL && find_command (words[0], &command)) {
    gb_report_warn (&reader->importer->report, _ ("Read “%s” as the start of another command"),
                    words[0]);
    run_words (reader, words);
  } else {
    gb_report_warn (&reader->importer->report, _ ("Ignored the rest of the line, from “%s”"),
                    words[0]);
  }
}

static void
run_call (Reader *reader, GbTextCall *call)
{
  guint n_needed = call->command->n_needed, n_given = call->n_arguments;
  g_autofree char *next_keyword = NULL;

  for (guint i = n_needed - 1; i + 1 < n_given && i < GB_CLASSIC_MAX_KEYS && next_keyword == NULL;
       i++) {
    next_keyword = cut_off_keyword (reader, call->arguments[i]);
    call->n_arguments = next_keyword != NULL ? i + 1 : n_given;
  }
  call->n_used = n_needed;
  reader->is_board |= call->command->run (call);
  if (next_keyword != NULL && call->n_used == call->n_arguments)
    call->arguments[--call->n_used] = next_keyword;
  if (call->n_used < n_given)
    run_rest (reader, call->arguments + call->n_used);
}

static void
run_words (Reader *reader, char **words)
{
  GbReport *report = &reader->importer->report;
  GbTextCommand command;
  guint n_keywords = read_keyword (words, &command);
  GbTextCall call = { reader->importer, &command, words + n_keywords };

  if (n_keywords == 0) {
    gb_report_warn (report, _ ("Skipped the line: “%s” is not a command"), words[0]);
    return;
  }
  call.n_arguments = count_arguments (call.arguments, command.n_needed);
  if (call.n_arguments < command.n_needed)
    gb_report_warn (report, _ ("Skipped the line, which should read “%s %s”"), command.keyword,
                    command.usage);
  else
    run_call (reader, &call);
}

static void
run_line (Reader *reader, char *line)
{
  GbReport *report = &reader->importer->report;
  char *words[MAX_WORDS + 1];
  char *rest = NULL;
  const char *verdict;
  guint n_words = 0;

  while ((words[n_words] = strtok_r (n_words == 0 ? line : NULL, GB_BLANKS, &rest)) != NULL) {
    if (n_words++ == MAX_WORDS) {
      gb_report_warn (report, _ ("Ignored the rest of the line, from “%s”"), words[MAX_WORDS]);
      words[MAX_WORDS] = NULL;
      break;
    }
  }
  verdict = gb_text_identify_foreign (words);
  if (verdict == NULL) {
    run_words (reader, words);
    return;
  }
  /* Translators: a sentence that says why a line of a file was skipped. */
  gb_report_warn (report, _ ("Skipped: %s"), _ (verdict));
  if (reader->n_foreign_lines++ == 0) {
    reader->first_foreign_line = report->line;
    reader->first_verdict = verdict;
  }
}

void
gb_read_text (GbImporter *importer, const char *data, gsize length)
{
  GbReport *report = &importer->report;
  Reader reader = { importer };
  g_auto (GbLines) lines;
  GbCounts counts;

  importer->format = GB_FORMAT_TEXT;
  gb_lines_init (&lines, report, data, length);
  for (char *line; (line = gb_lines_next (&lines)) != NULL;)
    run_line (&reader, line);

  counts = gb_board_get_counts (importer->board);
  if (reader.n_foreign_lines > counts.gizmos + counts.balls) {
    report->line = reader.first_foreign_line;
    gb_report_foreign (report, _ (reader.first_verdict));
  } else if (gb_importer_settle (importer)) {
    gb_text_join_portals (importer);
    gb_text_scale_pixels (importer);
  }
  if (!reader.is_board)
    gb_report_no_board (report);
}
