#include "kinds/kinds.h"

#define ADDRESS(name) &gb_kind_##name,
const GbKind *const gb_kinds[] = { GB_KINDS (ADDRESS) NULL };

const GbKind *
gb_kinds_find (const char *tag)
{
  for (const GbKind *const *kind = gb_kinds; *kind != NULL; kind++)
    if (g_str_equal ((*kind)->schema.tag, tag))
      return *kind;
  return NULL;
}

GbBoard *
gb_board_new_empty (void)
{
  return gb_board_new (&gb_kind_outer_walls);
}
