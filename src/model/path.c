#include "model/path.h"

#include "model/error.h"
#include "model/limits.h"
#include "model/number.h"

#include <glib/gi18n.h>

#define MAX_BEND_DEGREES 350
#define SPACES " \t\r\n"

static gsize
get_size (guint n_vertices)
{
  return sizeof (GbPath) + n_vertices * sizeof (GbVertex);
}

static gboolean
parse_vertex (char *text, GbVertex *vertex, GError **error)
{
  double *fields[] = { &vertex->point.x, &vertex->point.y, &vertex->bend_degrees };
  char *rest = NULL;
  gsize n_numbers = 0;

  for (const char *word = strtok_r (text, SPACES, &rest); word != NULL;
       word = strtok_r (NULL, SPACES, &rest)) {
    if (n_numbers < G_N_ELEMENTS (fields) && !gb_number_parse (word, fields[n_numbers], error))
      return FALSE;
    n_numbers++;
  }
  if (n_numbers < 2 || n_numbers > G_N_ELEMENTS (fields)) {
    g_set_error_literal (error, GB_ERROR, GB_ERROR_SYNTAX,
                         _ ("Write each point as “x y” or “x y bend”, with commas between points"));
    return FALSE;
  }
  if (!gb_box_has (gb_box_around (gb_vec (0, 0), GB_MAX_BOARD_SIDE), vertex->point)
      || fabs (vertex->bend_degrees) > MAX_BEND_DEGREES) {
    g_set_error (error, GB_ERROR, GB_ERROR_SYNTAX,
                 _ ("A point must be within ±%d L and a bend within ±%d°"), GB_MAX_BOARD_SIDE,
                 MAX_BEND_DEGREES);
    return FALSE;
  }
  return TRUE;
}

GbPath *
gb_path_parse (const char *text, GError **error)
{
  g_auto (GStrv) points = g_strsplit (text, ",", GB_MAX_PATH_VERTICES + 1);
  guint n_vertices = g_strv_length (points);
  g_autofree GbPath *path = g_malloc0 (get_size (n_vertices));

  if (n_vertices < 2 || n_vertices > GB_MAX_PATH_VERTICES) {
    g_set_error (error, GB_ERROR, GB_ERROR_SYNTAX, _ ("A path needs from 2 to %d points"),
                 GB_MAX_PATH_VERTICES);
    return NULL;
  }
  path->n_vertices = n_vertices;
  for (guint i = 0; i < n_vertices; i++)
    if (!parse_vertex (points[i], &path->vertices[i], error))
      return NULL;
  return g_steal_pointer (&path);
}

GbPath *
gb_path_dup (const GbPath *path)
{
  return g_memdup2 (path, get_size (path->n_vertices));
}

gboolean
gb_path_equal (const GbPath *a, const GbPath *b)
{
  if (a->n_vertices != b->n_vertices)
    return FALSE;
  for (guint i = 0; i < a->n_vertices; i++)
    if (!gb_vec_equal (a->vertices[i].point, b->vertices[i].point)
        || a->vertices[i].bend_degrees != b->vertices[i].bend_degrees)
      return FALSE;
  return TRUE;
}

void
gb_path_append (GString *text, const GbPath *path)
{
  for (guint i = 0; i < path->n_vertices; i++) {
    const GbVertex *vertex = &path->vertices[i];

    if (i > 0)
      g_string_append (text, ", ");
    gb_number_append (text, vertex->point.x);
    gb_number_append (g_string_append_c (text, ' '), vertex->point.y);
    if (vertex->bend_degrees != 0)
      gb_number_append (g_string_append_c (text, ' '), vertex->bend_degrees);
  }
}
