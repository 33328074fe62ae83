#include "kinds/kinds.h"

#include "cli/command.h"

#include <glib/gi18n.h>
#include <stdio.h>

static gboolean
kinds (char **operands, GError **error)
{
  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++)
    printf ("%-16s %s\n", (*kind)->schema.tag, _ ((*kind)->schema.help));
  return TRUE;
}

const GbCommand gb_command_kinds = {
  "kinds", "", 0, N_ ("List the kinds of gizmo"), NULL, kinds,
};
