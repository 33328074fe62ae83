#include "search-hits.h"

#include "command.h"
#include "edit/stamps.h"
#include "kinds/kinds.h"
#include "menus.h"
#include "model/search.h"

#include <glib/gi18n.h>

/* From best to worst. What cannot run now is listed too, so that the user learns that it exists. */
typedef enum {
  MATCH_WHOLE,
  MATCH_START,
  MATCH_WORDS,
  MATCH_TOPIC,
  MATCH_UNAVAILABLE,
  MATCH_NONE,
} Match;

typedef struct {
  GbWorkbench *bench;
  const char *query;
  GArray *hits;
  guint ends[MATCH_NONE]; /* of each sort of match among the hits */
} Search;

static Match
match (const char *query, const GbSearchHit *hit)
{
  g_autofree char *words = g_strjoin (" ", hit->label, hit->topic, NULL);
  g_autofree char *folded_label = g_utf8_casefold (hit->label, -1);
  g_autofree char *folded_query = g_utf8_casefold (query, -1);

  if (*query == '\0')
    return hit->command != NULL && hit->is_available ? MATCH_WHOLE : MATCH_NONE;
  if (!gb_search_matches (query, words))
    return MATCH_NONE;
  if (!hit->is_available)
    return MATCH_UNAVAILABLE;
  if (g_str_has_prefix (folded_label, folded_query))
    return g_str_equal (folded_label, folded_query) ? MATCH_WHOLE : MATCH_START;
  return gb_search_matches (query, hit->label) ? MATCH_WORDS : MATCH_TOPIC;
}

static void
clear_hit (gpointer hit)
{
  g_free (((GbSearchHit *) hit)->label);
  g_free (((GbSearchHit *) hit)->tool);
}

/* Takes the hit's strings. */
static void
consider (Search *search, GbSearchHit hit)
{
  Match quality = match (search->query, &hit);

  if (quality == MATCH_NONE)
    clear_hit (&hit);
  else
    g_array_insert_val (search->hits, search->ends[quality], hit);
  for (; quality < MATCH_NONE; quality++)
    search->ends[quality]++;
}

static void
consider_tool (Search *search, const char *label, const char *topic, char *tool)
{
  consider (search, (GbSearchHit){ g_strdup (label), topic, NULL, tool,
                                   gb_workbench_is_in (search->bench, GB_IN_BUILD) });
}

static void
consider_kind (Search *search, const GbKind *kind)
{
  const char *topic = _ ("Place a Part");

  if (kind->presets == NULL)
    consider_tool (search, _ (kind->schema.label), topic, gb_toolbox_name_tool (kind, NULL));
  else
    for (const GbPreset *preset = kind->presets; preset->label != NULL; preset++)
      consider_tool (search, _ (preset->label), topic, gb_toolbox_name_tool (kind, preset));
}

GArray *
gb_search_hits_find (GbWorkbench *bench, const char *query)
{
  Search search = { bench, query, g_array_new (FALSE, FALSE, sizeof (GbSearchHit)) };
  GbStamps *stamps = gb_stamps_get_default ();

  g_array_set_clear_func (search.hits, clear_hit);
  for (const GbEditorCommand *const *each = gb_areas_get_commands (); *each != NULL; each++)
    consider (&search,
              (GbSearchHit){ g_strdup (Q_ ((*each)->label)), gb_menu_get_topic ((*each)->section),
                             *each, NULL, gb_command_is_available (*each, bench) });
  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++)
    if ((*kind)->category != GB_CATEGORY_NONE)
      consider_kind (&search, *kind);
  for (guint i = 0; i < gb_stamps_count (stamps); i++)
    consider_tool (&search, gb_stamps_get (stamps, i)->name, _ ("Place a Stamp"),
                   g_strconcat (GB_STAMP_TOOL_PREFIX, gb_stamps_get (stamps, i)->id, NULL));
  return search.hits;
}

void
gb_search_hit_run (const GbSearchHit *hit, GbWorkbench *bench)
{
  if (hit->command != NULL)
    gb_command_run (hit->command, bench);
  else
    g_object_set (bench->toolbox, "tool", hit->tool, NULL);
}
