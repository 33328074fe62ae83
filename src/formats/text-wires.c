/* The commands of the text format that make wires. */
#include "formats/text-private.h"
#include "kinds/kinds.h"
#include "model/number.h"

#include <glib/gi18n.h>

#define BOTH_DIRECTIONS "both"

static const GbField directions[] = {
  { "down", "down" },
  { "up", "up" },
  { "ondown", "down" },
  { "onup", "up" },
  { "keydown", "down" },
  { "keyup", "up" },
  { "press", "down" },
  { "release", "up" },
  { "pressed", "down" },
  { "released", "up" },
  { "change", BOTH_DIRECTIONS },
  { "both", BOTH_DIRECTIONS },
  { 0 },
};

/* Where Java's or JavaFX's name for a key, without its spaces, is not ours. */
static const GbField key_names[] = {
  { "control", "ctrl" },          { "esc", "escape" },
  { "return", "enter" },          { "spacebar", "space" },
  { "leftclick", "mouseleft" },   { "middleclick", "mousemiddle" },
  { "rightclick", "mouseright" }, { 0 },
};

/* A jezzmo's, for the brick that stands in for it. */
static const GbField actions[] = {
  { "grow", "restore" },
  { "reset", "restore" },
  { "delete", "break" },
  { 0 },
};

/* The word after the target may name one of its actions. NULL means the default. */
static const char *
take_action (GbTextCall *call, const char *target_name)
{
  const char *word = gb_text_call_peek (call);
  const GbGizmo *target =
    word[0] != '\0' ? gb_names_find (call->importer->names, target_name) : NULL;
  const char *nearest = target != NULL ? gb_fields_find (actions, word) : NULL;

  if (target != NULL && gb_terms_find (gb_gizmo_get_kind (target)->actions, word) >= 0)
    nearest = word;
  else if (nearest != NULL && gb_terms_find (gb_gizmo_get_kind (target)->actions, nearest) >= 0)
    gb_report_warn (&call->importer->report, _ ("The action “%s” became “%s”"), word, nearest);
  else
    return NULL;
  call->n_used++;
  return nearest;
}

gboolean
gb_text_run_connect (GbTextCall *call)
{
  char **arguments = call->arguments;

  gb_importer_connect (call->importer, arguments[0], arguments[1],
                       take_action (call, arguments[1]));
  return FALSE;
}

/* Takes a code, even as 74.0, or a name such as "Left", VK_SPACE or Page Up. */
static char *
spell_key (char **words, guint n_words)
{
  g_autoptr (GString) name = g_string_new (NULL);
  const char *known;
  double code = 0;

  if (n_words == 1 && gb_number_parse (words[0], &code, NULL))
    return gb_number_to_string (code);
  for (guint i = 0; i < n_words; i++)
    for (const char *at = words[i] + (g_str_has_prefix (words[i], "VK_") ? 3 : 0); *at != '\0';
         at++)
      if (strchr ("\"'_-", *at) == NULL)
        g_string_append_c (name, *at);
  if (name->len == 1 && g_ascii_isdigit (name->str[0]))
    g_string_prepend (name, "digit");
  known = gb_fields_find (key_names, name->str);
  return g_strdup (known != NULL ? known : name->str);
}

/* The last word that is a direction and has a key before it and a target after it, or 0. A key or a
 * gizmo may itself be called “down”. */
static guint
find_direction (const GbTextCall *call, guint key_index)
{
  for (guint i = MIN (call->n_arguments - 2, key_index + 2); i > key_index; i--)
    if (gb_fields_find (directions, call->arguments[i]) != NULL)
      return i;
  return 0;
}

static void
add_binding (GbTextCall *call, const char *key, const char *direction, guint target_index)
{
  const char *target = call->arguments[target_index];
  const char *action;

  call->n_used = target_index + 1;
  action = take_action (call, target);
  if (!g_str_equal (direction, BOTH_DIRECTIONS)) {
    gb_importer_bind (call->importer, key, direction, target, action);
    return;
  }
  gb_report_warn (&call->importer->report,
                  _ ("This became two wires, for the key’s press and its release"));
  gb_importer_bind (call->importer, key, "down", target, action);
  gb_importer_bind (call->importer, key, "up", target, action);
}

static void
read_binding (GbTextCall *call, guint key_index)
{
  GbReport *report = &call->importer->report;
  guint index = find_direction (call, key_index);
  g_autofree char *key = spell_key (call->arguments + key_index, index > 0 ? index - key_index : 1);

  if (index > 0) {
    add_binding (call, key, gb_fields_find (directions, call->arguments[index]), index + 1);
  } else if (call->n_arguments == key_index + 2) {
    gb_report_warn (report, _ ("This key has no direction, and is read as going down"));
    add_binding (call, key, "down", key_index + 1);
  } else {
    call->n_used = call->n_arguments;
    gb_report_warn (report, _ ("Skipped the line, which should read “%s %s”"),
                    call->command->keyword, call->command->usage);
  }
}

gboolean
gb_text_run_key_connect (GbTextCall *call)
{
  read_binding (call, g_ascii_strcasecmp (call->arguments[0], "key") == 0);
  return FALSE;
}

gboolean
gb_text_run_mouse_connect (GbTextCall *call)
{
  read_binding (call, 0);
  return FALSE;
}

static gboolean
is_portal (const GbBoard *board, GbId id)
{
  return id != GB_ID_NONE && gb_gizmo_get_kind (gb_board_get_gizmo (board, id)) == &gb_kind_portal;
}

void
gb_text_join_portals (GbImporter *importer)
{
  const GbProperty *exit = gb_schema_find (&gb_kind_portal.schema, "exit");
  const GbBoard *board = importer->board;

  GB_BOARD_FOR_EACH (record, board) {
    const GbWire *wire = gb_record_as_wire (record);
    GbRecord *entrance;
    const char *name;

    if (wire == NULL || !is_portal (board, wire->source.gizmo) || !is_portal (board, wire->target))
      continue;
    entrance = gb_importer_get_record (importer, wire->source.gizmo);
    name = gb_board_get_gizmo (board, wire->target)->name;
    gb_importer_go_to (importer, record);
    if (gb_reference_is_empty (gb_record_get_owned (entrance, exit))) {
      gb_record_take_owned (entrance, exit, g_strdup (name));
      gb_report_warn (&importer->report, _ ("This wire also makes “%s” the portal’s exit"), name);
    } else {
      gb_report_warn (&importer->report, _ ("The portal keeps its one exit, which is “%s”"),
                      (const char *) gb_record_get_owned (entrance, exit));
    }
  }
}
