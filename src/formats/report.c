#include "formats/report.h"

#include <glib/gi18n.h>

#define BYTES_PER_PROGRESS 65536
#define MAX_WARNINGS 1000
#define MAX_MESSAGE_CHARACTERS 300

static void
clear_warning (GbWarning *warning)
{
  g_free (warning->message);
}

void
gb_report_init (GbReport *report, const char *file_name)
{
  *report = (GbReport){ file_name, .warnings = g_array_new (FALSE, FALSE, sizeof (GbWarning)) };
  g_array_set_clear_func (report->warnings, (GDestroyNotify) clear_warning);
}

void
gb_report_clear (GbReport *report)
{
  g_clear_pointer (&report->warnings, g_array_unref);
  g_clear_error (&report->error);
}

/* A message quotes the file, which may hold anything, and must stay one short, printable line. */
G_GNUC_PRINTF (1, 0)
static char *
format_message (const char *format, va_list arguments)
{
  g_autofree char *raw = g_strdup_vprintf (format, arguments);
  g_autofree char *text = g_strchomp (g_utf8_make_valid (raw, -1));
  glong length = g_utf8_strlen (text, -1);
  const char *ending;

  for (char *at = text; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at))
      *at = ' ';
  if (length <= MAX_MESSAGE_CHARACTERS)
    return g_steal_pointer (&text);
  ending = g_utf8_offset_to_pointer (text, length - MAX_MESSAGE_CHARACTERS / 2 + 1);
  *g_utf8_offset_to_pointer (text, MAX_MESSAGE_CHARACTERS / 2) = '\0';
  return g_strconcat (text, "…", ending, NULL);
}

void
gb_report_warn (GbReport *report, const char *format, ...)
{
  GbWarning warning = { report->line };
  va_list arguments;

  if (report->warnings->len == MAX_WARNINGS) {
    report->n_unlisted++;
    return;
  }
  va_start (arguments, format);
  warning.message = format_message (format, arguments);
  va_end (arguments);
  g_array_append_val (report->warnings, warning);
}

void
gb_report_fail (GbReport *report, GbError code, const char *format, ...)
{
  g_autofree char *message = NULL;
  g_autofree char *located = NULL;
  va_list arguments;

  if (report->error != NULL)
    return;
  va_start (arguments, format);
  message = format_message (format, arguments);
  va_end (arguments);
  located = gb_warning_to_string (&(GbWarning){ report->line, message }, report->file_name);
  report->error = g_error_new_literal (GB_ERROR, (int) code, located);
}

void
gb_report_foreign (GbReport *report, const char *reason)
{
  gb_report_fail (report, GB_ERROR_FILE,
                  _ ("This is not a board in a format that Gizmoball reads (%s)"), reason);
}

void
gb_report_no_board (GbReport *report)
{
  const GbWarning *first =
    report->warnings->len > 0 ? &g_array_index (report->warnings, GbWarning, 0) : NULL;

  report->line = first != NULL ? first->line : 0;
  if (first != NULL)
    gb_report_foreign (report, first->message);
  else
    gb_report_fail (report, GB_ERROR_FILE, _ ("The file holds no board"));
}

void
gb_report_progress (GbReport *report, gsize n_bytes_read)
{
  const GbLoadWatch *watch = &report->watch;

  if (report->error != NULL || n_bytes_read < report->n_bytes_told + BYTES_PER_PROGRESS)
    return;
  report->n_bytes_told = n_bytes_read;
  if (watch->progress != NULL)
    watch->progress ((double) n_bytes_read / (double) MAX (report->file_size, n_bytes_read),
                     watch->data);
  g_cancellable_set_error_if_cancelled (watch->cancellable, &report->error);
}

static int
compare_lines (const GbWarning *a, const GbWarning *b)
{
  return (a->line > b->line) - (a->line < b->line);
}

GArray *
gb_report_steal_warnings (GbReport *report)
{
  guint n_unlisted = report->n_unlisted;

  g_array_sort (report->warnings, (GCompareFunc) compare_lines);
  if (n_unlisted > 0) {
    GbWarning rest = {
      .message = g_strdup_printf (
        ngettext ("%u more warning is not listed", "%u more warnings are not listed", n_unlisted),
        n_unlisted),
    };

    g_array_append_val (report->warnings, rest);
  }
  return g_steal_pointer (&report->warnings);
}

char *
gb_warning_to_string (const GbWarning *warning, const char *file_name)
{
  if (warning->line == 0)
    return g_strdup_printf ("%s: %s", file_name, warning->message);
  return g_strdup_printf ("%s:%u: %s", file_name, warning->line, warning->message);
}
