/* What the tests of the property table and of the side pages share. */
#pragma once

#include "editor-fixture.h"

static inline GbId
get_id (Fixture *fixture, const char *name)
{
  return get_gizmo (fixture, name)->record.id;
}

static inline GbId
get_selected (Fixture *fixture)
{
  return gb_id_set_get_single (gb_document_get_selection (get_document (fixture)));
}

static inline void
open_board (Fixture *fixture, const char *content)
{
  g_autofree char *text = g_strdup_printf ("<board version='1'>%s</board>", content);

  open_text (fixture, text);
}

static inline void
open_mixed_board (Fixture *fixture)
{
  open_board (fixture,
              "<ball name='Ball' x='10' y='2'/><gizmos>"
              "<squareBumper name='A' x='2' y='4' elasticity='0.5'/>"
              "<circleBumper name='B' x='6' y='8' visible='false'/>"
              "<group name='G' x='15' y='15'/><squareBumper name='C' x='12' y='12' group='G'/>"
              "<leftFlipper name='F' x='4' y='16'/>"
              "</gizmos><connections><connect sourceGizmo='A' targetGizmo='B'/>"
              "<keyConnect key='q' keyDirection='down' targetGizmo='C'/></connections>");
}

/* The names are separated by spaces. */
static inline void
select_gizmos (Fixture *fixture, const char *names)
{
  g_auto (GStrv) list = g_strsplit (names, " ", -1);
  g_autoptr (GbIdSet) ids = gb_id_set_new ();

  for (char **name = list; *name != NULL; name++)
    gb_id_set_add (ids, get_id (fixture, *name));
  gb_document_select (get_document (fixture), ids);
  gui_settle ();
}

static inline void
enter (const char *key, const char *text)
{
  gui_type_into (key, text);
  gui_send ("key Return");
}
