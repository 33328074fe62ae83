/* Turkish has a decimal comma and a dotless i, and the messages are asked for in German. */
#include "cli/call.h"
#include "formats/csv.h"
#include "formats/save.h"
#include "play/replay.h"
#include "render/picture.h"

#include <locale.h>

#define TURKISH "tr_TR.UTF-8"
#define ENGLISH "C.UTF-8"

static const char board_text[] =
  "<board version='1' name='ILIK' gravity='12.5'>"
  "<ball name='Ball' x='3.5' y='1.5' xVelocity='0.25' yVelocity='0'/>"
  "<gizmos><squareBumper name='Sill' x='3.25' y='9' elasticity='0.8'/>"
  "<leftFlipper name='Idle' x='8' y='16'/><display name='Sign' x='9' y='2' text='{score}'/>"
  "</gizmos>"
  "<connections><connect sourceGizmo='Sill' targetGizmo='Sill' delay='0.5'/></connections>"
  "<checks><check name='' gizmo='Sill' within='2.5'/></checks></board>";

static void
append_bytes (GString *text, GBytes *bytes)
{
  g_string_append_len (text, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  g_bytes_unref (bytes);
}

/* The apps write these with the locale's numbers switched on. */
static char *
write_files (const char *locale, const char *decimal_point)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GbLoaded) loaded = NULL;
  g_autoptr (GbWorld) world = NULL;
  g_autoptr (GbInputs) inputs = NULL;
  g_autoptr (GbReplay) replay = NULL;
  g_autoptr (GbCsv) csv = gb_csv_open ("table", "x", NULL);
  g_autofree char *table = NULL;

  g_assert_nonnull (setlocale (LC_ALL, locale));
  g_assert_cmpstr (localeconv ()->decimal_point, ==, decimal_point);

  loaded = gb_load_file ("board", NULL);
  g_assert_cmpuint (loaded->warnings->len, ==, 0);
  for (int format = 0; gb_save_formats[format].key != NULL; format++)
    append_bytes (text, gb_save_to_bytes (loaded->board, (GbFormat) format, NULL, NULL));

  inputs = gb_inputs_parse ("0.5:insert:down 1.25:10.5:4.25", NULL);
  replay = gb_replay_new (loaded->board, inputs, 1000);
  append_bytes (text, gb_replay_to_bytes (replay));

  world = gb_world_new (loaded->board);
  append_bytes (text,
                gb_picture_encode (world, gb_theme_load ("neon", NULL), GB_PICTURE_SVG, 333, NULL));

  gb_csv_add_number (csv, 1234.5);
  g_assert_true (gb_csv_end_row (csv, NULL) && gb_csv_flush (csv, NULL));
  table = read_file ("table");
  return g_string_free (g_string_append (text, table), FALSE);
}

/* Cairo numbers the surfaces of a process as it makes them. */
static char *
drop_serial_numbers (char *text)
{
  g_autoptr (GRegex) serial = g_regex_new ("(surface|source-|image)[0-9]+", 0, 0, NULL);
  char *rest = g_regex_replace_literal (serial, text, -1, 0, "", 0, NULL);

  g_free (text);
  return rest;
}

static void
test_changes_no_file (void)
{
  g_autofree char *turkish = NULL;
  g_autofree char *english = NULL;

  start_with_board (board_text);
  turkish = drop_serial_numbers (write_files (TURKISH, ","));
  english = drop_serial_numbers (write_files (ENGLISH, "."));
  g_assert_cmpstr (turkish, ==, english);
}

static char *
call_in (const char *locale, const char *arguments, int status)
{
  g_setenv ("LC_ALL", locale, TRUE);
  g_setenv ("LANGUAGE", g_str_equal (locale, TURKISH) ? "de" : "en", TRUE);
  return call (arguments, status, "*");
}

static void
test_changes_no_result (void)
{
  static const struct {
    const char *arguments;
    int status;
  } calls[] = {
    { "info board", DONE },
    { "convert board -", DONE },
    { "run board --seconds 1.5 --key 0.5:insert:down", DONE },
    { "run board --seconds 1.5 --trace - --every 0.25", DONE },
    { "run board --seconds 2.5 --events -", DONE },
    { "survey board --runs 3 --seconds 2.5", DONE },
    { "check board --csv -", BAD_BOARD },
    { "schema", DONE },
    { "reference", DONE },
  };

  start_with_board (board_text);
  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++) {
    g_autofree char *turkish = call_in (TURKISH, calls[i].arguments, calls[i].status);
    g_autofree char *english = call_in (ENGLISH, calls[i].arguments, calls[i].status);

    g_assert_cmpstr (english, !=, "");
    g_assert_cmpstr (turkish, ==, english);
  }
}

static void
test_translates_help (void)
{
  g_autofree char *help = NULL;

  start_with_board (board_text);
  help = call_in (TURKISH, "--help", DONE);
  g_assert_true (g_str_has_prefix (help, "Aufruf:"));
  g_assert_nonnull (strstr (help, "\n  info      DATEI        Format"));
  g_assert_nonnull (strstr (help, "\n  kinds                  Die"));
}

int
main (int argc, char **argv)
{
  init_calls (&argc, &argv);
  g_test_add_func ("/cli/locale/changes-no-file", test_changes_no_file);
  g_test_add_func ("/cli/locale/changes-no-result", test_changes_no_result);
  g_test_add_func ("/cli/locale/translates-help", test_translates_help);
  return g_test_run ();
}
