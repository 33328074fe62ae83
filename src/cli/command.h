/* What the commands share. An error in the domain GB_ERROR blames the board; any other blames the
 * call. */
#pragma once

#include "formats/load.h"
#include "model/input.h"
#include "model/limits.h"

typedef struct {
  const char *name;
  const char *operands; /* as the help shows them, untranslated */
  guint n_operands;
  const char *summary;         /* untranslated */
  const GOptionEntry *options; /* may be NULL */
  gboolean (*run) (char **operands, GError **error);
  gboolean takes_more; /* operands than n_operands */
} GbCommand;

extern const GbCommand gb_command_check;
extern const GbCommand gb_command_convert;
extern const GbCommand gb_command_info;
extern const GbCommand gb_command_kinds;
extern const GbCommand gb_command_reference;
extern const GbCommand gb_command_render;
extern const GbCommand gb_command_run;
extern const GbCommand gb_command_schema;
extern const GbCommand gb_command_survey;

/* Sets an error that blames the call, and returns FALSE. */
gboolean gb_command_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* On standard error. */
void gb_command_warn (const char *path, const GbWarning *warning);

/* Prints the board's warnings. */
GbLoaded *gb_command_load (const char *path, GError **error);

/* Refuses an output that is the other file under any name. Either may be NULL. */
gboolean gb_command_check_distinct (const char *output, const char *other, GError **error);

gboolean gb_command_write (GBytes *bytes, const char *path, GError **error);

/* Writes a run as a replay. */
gboolean gb_command_record (const GbBoard *board, const GbInputs *inputs, guint64 n_ticks,
                            const char *path, GError **error);

/* These read the value of the named option. If the text is NULL they leave the result as it is. */
gboolean gb_command_parse_seconds (const char *option, const char *text, double *seconds,
                                   GError **error);
gboolean gb_command_parse_count (const char *option, const char *text, guint64 least, guint64 most,
                                 guint64 *count, GError **error);
gboolean gb_command_parse_choice (const char *option, const char *text, const GbTerm *terms,
                                  int *index, GError **error);
