/* What the files of the text reader share. Words and arguments end with NULL. */
#pragma once

#include "formats/classic.h"
#include "formats/stand-ins.h"

typedef struct GbTextCommand GbTextCommand;

typedef struct {
  GbImporter *importer;
  const GbTextCommand *command;
  char **arguments; /* at least as many as the command needs */
  guint n_arguments;
  guint n_used; /* starts as the number needed; a command that takes more raises it */
} GbTextCall;

struct GbTextCommand {
  const char *keyword;
  const char *usage;
  guint n_needed;
  /* Returns whether the line told us anything about the board. */
  gboolean (*run) (GbTextCall *call);

  /* A command that makes a gizmo has one of these. */
  const GbClassic *classic;
  const GbStandIn *stand_in;
};

/* The first argument that is not yet used, or "". */
static inline const char *
gb_text_call_peek (const GbTextCall *call)
{
  return call->n_used < call->n_arguments ? call->arguments[call->n_used] : "";
}

/* How many of the words, from the first, are numbers. */
guint gb_text_count_numbers (char *const *words);

/* text-gizmos.c. The first returns whether the keyword makes a gizmo. */
gboolean gb_text_find_gizmo_command (const char *keyword, GbTextCommand *command);
gboolean gb_text_run_flipper (GbTextCall *call);

/* text-colours.c. The first takes the next argument if it names a colour. */
void gb_text_take_colour_word (GbTextCall *call, const GbGizmo *gizmo);
gboolean gb_text_run_colour (GbTextCall *call);

/* text-wires.c. Wires alone do not make a board, so these never count as telling us of one. */
gboolean gb_text_run_connect (GbTextCall *call);
gboolean gb_text_run_key_connect (GbTextCall *call);
gboolean gb_text_run_mouse_connect (GbTextCall *call);

/* For the whole board, once the importer has settled. */
void gb_text_join_portals (GbImporter *importer);
void gb_text_scale_pixels (GbImporter *importer);

/* text-foreign.c. If the line is of a game that only looks like ours, a sentence that says which,
 * untranslated; otherwise NULL. */
const char *gb_text_identify_foreign (char *const *words);
