/* The ways in which teams gave gizmos colours in the text format. */
#include "formats/text-private.h"

#include <glib/gi18n.h>

#define N_CHANNELS 3

/* Those of java.awt.Color. */
static const GbField colour_words[] = {
  { "black", "#000000" },    { "blue", "#0000ff" },      { "cyan", "#00ffff" },
  { "darkgray", "#404040" }, { "gray", "#808080" },      { "grey", "#808080" },
  { "green", "#00ff00" },    { "lightgray", "#c0c0c0" }, { "magenta", "#ff00ff" },
  { "orange", "#ffc800" },   { "pink", "#ffafaf" },      { "red", "#ff0000" },
  { "white", "#ffffff" },    { "yellow", "#ffff00" },    { 0 },
};

static const char *
find_colour_word (const char *word)
{
  return word[0] != '\0' ? gb_fields_find (colour_words, word) : NULL;
}

static gboolean
paint (GbImporter *importer, const GbGizmo *gizmo, const char *colour)
{
  return gb_importer_change (importer, gizmo->record.id,
                             (GbField[]){ { "colour", colour }, { 0 } });
}

void
gb_text_take_colour_word (GbTextCall *call, const GbGizmo *gizmo)
{
  const char *colour = find_colour_word (gb_text_call_peek (call));

  if (colour != NULL) {
    paint (call->importer, gizmo, colour);
    call->n_used++;
  }
}

static char *
spell_channels (char **words)
{
  guint rgb = 0;

  for (int i = 0; i < N_CHANNELS; i++) {
    guint64 channel = 0;

    if (!g_ascii_string_to_unsigned (words[i], 10, 0, G_MAXUINT8, &channel, NULL))
      return NULL;
    rgb = rgb << 8 | (guint) channel;
  }
  return g_strdup_printf ("#%06x", rgb);
}

/* As a .gb would spell it. What is not understood is passed on, for the importer to complain of. */
static char *
take_colour (GbTextCall *call)
{
  char **words = call->arguments + 1;
  guint n_numbers = MIN (gb_text_count_numbers (words), call->n_arguments - 1);
  char *channels = n_numbers >= N_CHANNELS ? spell_channels (words) : NULL;
  const char *named = find_colour_word (words[0]);
  gint64 argb = 0;

  if (channels != NULL) {
    call->n_used = 1 + n_numbers;
    if (n_numbers > N_CHANNELS)
      gb_report_warn (&call->importer->report, _ ("Kept only the first colour of the line"));
    return channels;
  }
  if (n_numbers == 1
      && g_ascii_string_to_signed (words[0], 10, G_MININT32, G_MAXUINT32, &argb, NULL))
    return g_strdup_printf ("#%06x", (guint) argb & ~GB_COLOUR_OPAQUE);
  return g_strdup (named != NULL ? named : words[0]);
}

gboolean
gb_text_run_colour (GbTextCall *call)
{
  const GbGizmo *gizmo = gb_importer_find_gizmo (call->importer, call->arguments[0]);
  g_autofree char *colour = take_colour (call);

  return gizmo != NULL && paint (call->importer, gizmo, colour);
}
