#include "cli/command.h"
#include "config.h"
#include "formats/files.h"
#include "model/error.h"
#include "model/language.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

enum {
  STATUS_DONE,
  STATUS_BAD_BOARD,
  STATUS_BAD_CALL,
};

static const GbCommand *const commands[] = {
  &gb_command_info,  &gb_command_check,     &gb_command_convert,
  &gb_command_run,   &gb_command_survey,    &gb_command_render,
  &gb_command_kinds, &gb_command_reference, &gb_command_schema,
};

static const char *
get_operands (const GbCommand *command)
{
  return command->n_operands > 0 ? _ (command->operands) : "";
}

/* How much of a terminal's line the text takes, where printf() would count bytes. */
static int
count_columns (const char *text)
{
  int columns = 0;

  for (const char *each = text; *each != '\0'; each = g_utf8_next_char (each))
    columns += g_unichar_iswide (g_utf8_get_char (each)) ? 2 : 1;
  return columns;
}

static void
print_help (void)
{
  int widest = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    widest = MAX (widest, count_columns (get_operands (commands[i])));

  printf ("%s\n\n", _ ("Usage: gizmoball COMMAND [OPTION...]"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    const char *operands = get_operands (commands[i]);

    printf ("  %-10s%s%*s  %s\n", commands[i]->name, operands, widest - count_columns (operands),
            "", _ (commands[i]->summary));
  }
  printf ("\n%s\n", _ ("“gizmoball COMMAND --help” lists a command’s options, and\n"
                       "“gizmoball --version” prints the version."));
}

/* The first argument is the command's name. */
static gboolean
run_command (const GbCommand *command, char **arguments, GError **error)
{
  g_auto (GStrv) unparsed = g_strdupv (arguments);
  g_auto (GStrv) operands = NULL;
  const GOptionEntry operand_entries[] = {
    { G_OPTION_REMAINING, .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_data = &operands },
    G_OPTION_ENTRY_NULL,
  };
  g_autofree char *call = g_strconcat ("gizmoball ", command->name, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (get_operands (command));

  guint n_operands;

  g_set_prgname (call);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_add_main_entries (context, operand_entries, NULL);
  if (command->options != NULL)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &unparsed, error))
    return FALSE;
  n_operands = operands != NULL ? g_strv_length (operands) : 0;
  if (n_operands < command->n_operands
      || (n_operands > command->n_operands && !command->takes_more))
    return gb_command_refuse (error, _ ("Usage: %s [OPTION...] %s"), call, get_operands (command));
  return command->run (operands, error);
}

static gboolean
dispatch (char **arguments, GError **error)
{
  const char *name = arguments[0];

  if (name == NULL)
    return gb_command_refuse (error, _ ("Name a command: “gizmoball --help” lists them"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i]->name))
      return run_command (commands[i], arguments, error);

  if (g_str_equal (name, "--help") || g_str_equal (name, "-h"))
    print_help ();
  else if (g_str_equal (name, "--version"))
    puts ("gizmoball " GB_VERSION);
  else
    return gb_command_refuse (error, _ ("“%s” is not a command: “gizmoball --help” lists them"),
                              name);
  return TRUE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  gb_language_init ();

  /* Scripts read what we print, and give numbers with a point. */
  setlocale (LC_NUMERIC, "C");

  if (dispatch (argv + 1, &error) && (fflush (stdout) != 0 || ferror (stdout)))
    gb_set_file_error (&error, _ ("Standard output"), errno);
  if (error == NULL)
    return STATUS_DONE;

  /* Other errors already start with the name of their file. */
  fprintf (stderr, "%s%s\n", error->domain == G_OPTION_ERROR ? "gizmoball: " : "", error->message);
  return error->domain == GB_ERROR ? STATUS_BAD_BOARD : STATUS_BAD_CALL;
}
