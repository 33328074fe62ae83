#include "analysis/verdict.h"
#include "cli/command.h"
#include "edit/problems.h"
#include "formats/csv.h"
#include "formats/files.h"
#include "model/error.h"
#include "model/language.h"

#include <glib/gi18n.h>
#include <stdio.h>

static char *examiner_option, *csv_option;

static const GOptionEntry options[] = {
  { "checks-from", 0, 0, G_OPTION_ARG_FILENAME, &examiner_option,
    N_ ("Run this board’s checks in place of each board’s own"), N_ ("FILE") },
  { "csv", 0, 0, G_OPTION_ARG_FILENAME, &csv_option, N_ ("Write the results as a table"), "CSV" },
  G_OPTION_ENTRY_NULL,
};

typedef struct {
  const GbBoard *examiner; /* NULL if each board is its own */
  GbCsv *csv;
  GError *csv_error;
  gboolean prints;
  const char *file; /* as it is shown */
  guint n_faulty, n_unreadable;
} Marking;

static void
add_row (Marking *marking, const char *result, const char *check, const char *detail)
{
  if (marking->csv == NULL || marking->csv_error != NULL)
    return;
  gb_csv_add_text (marking->csv, marking->file);
  gb_csv_add_text (marking->csv, result);
  gb_csv_add_text (marking->csv, check);
  gb_csv_add_text (marking->csv, detail);
  gb_csv_end_row (marking->csv, &marking->csv_error);
}

static void
report (Marking *marking, const char *result, const char *check, const char *detail)
{
  g_autofree char *line = g_strconcat (marking->file, ": ", result, ": ", check,
                                       *check != '\0' ? ": " : "", detail, NULL);

  if (marking->prints)
    puts (g_strdelimit (line, "\n", ' '));
  add_row (marking, result, check, detail);
}

/* Returns whether it is faultless. */
static gboolean
mark_board (Marking *marking, const GbBoard *board)
{
  g_autoptr (GArray) problems = gb_problems_find (board, NULL);
  g_autoptr (GArray) verdicts =
    gb_checks_run (marking->examiner != NULL ? marking->examiner : board, board, NULL);

  for (guint i = 0; i < problems->len; i++)
    report (marking, "problem", "", g_array_index (problems, GbProblem, i).message);
  for (guint i = 0; i < verdicts->len; i++) {
    const GbVerdict *verdict = &g_array_index (verdicts, GbVerdict, i);
    g_autofree char *title = gb_check_get_title (verdict->check);

    report (marking, verdict->passed ? "pass" : "fail", title, verdict->reason);
  }
  if (problems->len == 0 && verdicts->len == 0)
    report (marking, "ok", "", _ ("No problems, and no checks to run"));
  return problems->len == 0 && gb_verdicts_count_failures (verdicts) == 0;
}

/* One file that cannot be read does not stop the others from being marked. */
static void
mark_file (Marking *marking, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GbLoaded) loaded = gb_command_load (path, &error);

  marking->file = name;
  for (guint i = 0; loaded != NULL && i < loaded->warnings->len; i++) {
    g_autofree char *warning =
      gb_warning_to_string (&g_array_index (loaded->warnings, GbWarning, i), path);

    add_row (marking, "warning", "", warning);
  }
  if (loaded == NULL) {
    fprintf (stderr, "%s\n", error->message);
    add_row (marking, "error", "", error->message);
    marking->n_unreadable += error->domain != GB_ERROR;
  }
  marking->n_faulty += loaded == NULL || !mark_board (marking, loaded->board);
  marking->file = NULL;
}

static int
compare_paths (const char *const *a, const char *const *b)
{
  return strcmp (*a, *b);
}

/* A folder stands for the files in it, but for hidden ones and a table from the last marking. */
static gboolean
list_files (const char *path, GPtrArray *paths, GError **error)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) folder = NULL;

  if (!g_file_test (path, G_FILE_TEST_IS_DIR)) {
    g_ptr_array_add (paths, g_strdup (path));
    return TRUE;
  }
  folder = g_dir_open (path, 0, error);
  if (folder == NULL)
    return FALSE;
  for (const char *name = g_dir_read_name (folder); name != NULL; name = g_dir_read_name (folder)) {
    g_autofree char *child = g_build_filename (path, name, NULL);

    if (name[0] != '.' && !g_str_has_suffix (name, ".csv")
        && g_file_test (child, G_FILE_TEST_IS_REGULAR))
      g_ptr_array_add (found, g_steal_pointer (&child));
  }
  if (found->len == 0)
    return gb_command_refuse (error, _ ("The folder “%s” holds no boards"), path);
  g_ptr_array_sort (found, (GCompareFunc) compare_paths);
  g_ptr_array_extend_and_steal (paths, g_steal_pointer (&found));
  return TRUE;
}

static gboolean
list_all_files (char **operands, GPtrArray *paths, GError **error)
{
  for (char **operand = operands; *operand != NULL; operand++)
    if (!list_files (*operand, paths, error))
      return FALSE;
  for (guint i = 0; i < paths->len; i++)
    if (!gb_command_check_distinct (csv_option, paths->pdata[i], error))
      return FALSE;
  return gb_command_check_distinct (csv_option, examiner_option, error);
}

/* With no checks, every board would pass. */
static GbLoaded *
load_examiner (GError **error)
{
  g_autoptr (GbLoaded) loaded = gb_command_load (examiner_option, error);

  if (loaded == NULL || gb_board_get_counts (loaded->board).checks > 0)
    return g_steal_pointer (&loaded);
  gb_command_refuse (error, _ ("“%s” has no checks"), examiner_option);
  return NULL;
}

static gboolean
conclude (Marking *marking, guint n_files, GError **error)
{
  if (marking->csv_error != NULL) {
    g_propagate_error (error, marking->csv_error);
    return FALSE;
  }
  if (marking->csv != NULL && !gb_csv_flush (marking->csv, error))
    return FALSE;
  if (marking->n_unreadable > 0)
    return gb_command_refuse (
      error,
      ngettext ("%u file could not be read", "%u files could not be read", marking->n_unreadable),
      marking->n_unreadable);
  if (marking->n_faulty > 0)
    g_set_error (error, GB_ERROR, GB_ERROR_FILE,
                 ngettext ("Faults in %u of %u board", "Faults in %u of %u boards", n_files),
                 marking->n_faulty, n_files);
  return marking->n_faulty == 0;
}

static gboolean
check (char **operands, GError **error)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GbLoaded) examiner = NULL;
  g_autoptr (GbCsv) csv = NULL;
  Marking marking;

  if (!list_all_files (operands, paths, error))
    return FALSE;
  if (examiner_option != NULL) {
    examiner = load_examiner (error);
    if (examiner == NULL)
      return FALSE;
  }
  if (csv_option != NULL) {
    gb_language_use_english ();
    csv = gb_csv_open (csv_option, "file,result,check,detail", error);
    if (csv == NULL)
      return FALSE;
  }
  marking = (Marking){ examiner != NULL ? examiner->board : NULL, csv,
                       .prints = g_strcmp0 (csv_option, GB_STANDARD_OUTPUT) != 0 };
  for (guint i = 0; i < paths->len; i++)
    mark_file (&marking, paths->pdata[i]);
  return conclude (&marking, paths->len, error);
}

const GbCommand gb_command_check = {
  "check", N_ ("FILE..."),     1, N_ ("List the problems of boards, and run their checks"), options,
  check,   .takes_more = TRUE,
};
