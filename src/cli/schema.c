#include "cli/command.h"
#include "formats/writers.h"

#include <glib/gi18n.h>
#include <stdio.h>

static gboolean
schema (char **operands, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  gb_write_xsd (text);
  fputs (text->str, stdout);
  return TRUE;
}

const GbCommand gb_command_schema = {
  .name = "schema",
  .operands = "",
  .summary = N_ ("Print the XML schema of the .gb format"),
  .run = schema,
};
