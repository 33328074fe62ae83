#include "formats/lines.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define NO_BREAK_SPACE "\xc2\xa0"
#define WEB_PAGE_HEAD_BYTES 2048

/* Just after the page's <pre …>, or NULL. */
static const char *
find_preformatted (const char *data, gsize length)
{
  const char *end = data + MIN (length, WEB_PAGE_HEAD_BYTES);
  const char *html = g_strstr_len (data, end - data, "<html");
  const char *pre = html != NULL ? g_strstr_len (html, end - html, "<pre") : NULL;
  const char *close = pre != NULL ? memchr (pre, '>', (gsize) (end - pre)) : NULL;

  return close != NULL && g_strstr_len (data, html - data, "<board") == NULL ? close + 1 : NULL;
}

gboolean
gb_is_web_page (const char *data, gsize length)
{
  return find_preformatted (data, length) != NULL;
}

static gboolean
skip_prefix (GbLines *lines, const char *prefix)
{
  gsize length = strlen (prefix);

  if ((gsize) (lines->end - lines->at) < length || memcmp (lines->at, prefix, length) != 0)
    return FALSE;
  lines->at += length;
  return TRUE;
}

static void
unwrap_web_page (GbLines *lines, const char *start)
{
  const char *stop = g_strrstr_len (start, lines->end - start, "</pre>");

  for (lines->report->line = 1; lines->at < start; lines->at++)
    lines->report->line += *lines->at == '\n';
  gb_report_warn (lines->report, _ ("Ignored the web page around the board"));
  lines->report->line--;
  lines->end = stop != NULL ? stop : lines->end;
}

void
gb_lines_init (GbLines *lines, GbReport *report, const char *data, gsize length)
{
  const char *preformatted = find_preformatted (data, length);

  *lines = (GbLines){ report, data, data, data + length, g_string_new (NULL) };
  if (preformatted != NULL)
    unwrap_web_page (lines, preformatted);
  skip_prefix (lines, BYTE_ORDER_MARK);
}

void
gb_lines_clear (GbLines *lines)
{
  g_string_free (lines->line, TRUE);
}

/* MIT's own boards end their lines with CR CR LF. */
static void
take_line (GbLines *lines)
{
  const char *start = lines->at;
  GString *line = g_string_truncate (lines->line, 0);

  while (lines->at < lines->end && *lines->at != '\n' && *lines->at != '\r')
    lines->at++;
  g_string_append_len (line, start, lines->at - start);
  if (lines->at < lines->end && !skip_prefix (lines, "\r\r\n") && !skip_prefix (lines, "\r\n"))
    lines->at++;
  lines->report->line++;

  /* Boards that were copied from a web page have these between their words. */
  for (gsize i = 0; i + 1 < line->len; i++)
    if (memcmp (line->str + i, NO_BREAK_SPACE, 2) == 0)
      memset (line->str + i, ' ', 2);
}

static gboolean
is_conflict_marker (const char *text)
{
  return g_str_has_prefix (text, "<<<<<<<") || g_str_has_prefix (text, "=======")
         || g_str_has_prefix (text, ">>>>>>>");
}

char *
gb_lines_next (GbLines *lines)
{
  GbReport *report = lines->report;

  while (lines->at < lines->end && report->error == NULL) {
    char *text;

    gb_report_progress (report, (gsize) (lines->at - lines->start));
    take_line (lines);
    text = lines->line->str + strspn (lines->line->str, GB_BLANKS);
    if (text == lines->line->str + lines->line->len || gb_starts_comment (text))
      continue;
    if (!g_utf8_validate_len (lines->line->str, lines->line->len, NULL))
      gb_report_warn (report, _ ("Skipped the line, which is not UTF-8 text"));
    else if (is_conflict_marker (text))
      gb_report_warn (report, _ ("Skipped the mark of a merge conflict, and read both its sides"));
    else
      return text;
  }
  return NULL;
}
