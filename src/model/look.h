/* How a gizmo appears: shapes in its local coordinates, coloured by role so that themes decide. */
#pragma once

#include "geometry/shape.h"

/* The theme colour of a kind's body. A gizmo's own colour replaces it. */
typedef enum {
  GB_HUE_STEEL,
  GB_HUE_RED,
  GB_HUE_ORANGE,
  GB_HUE_YELLOW,
  GB_HUE_GREEN,
  GB_HUE_TEAL,
  GB_HUE_BLUE,
  GB_HUE_PURPLE,
  GB_HUE_SLATE,
  GB_N_HUES,
} GbHue;

/* What a figure is. The theme's finish decides how that looks. */
typedef enum {
  GB_ROLE_SOLID,  /* stands on the table, and casts the theme's halo */
  GB_ROLE_CAP,    /* an ornament on a solid, which a plain finish leaves out */
  GB_ROLE_MARK,   /* a detail that must show on a solid */
  GB_ROLE_SPHERE, /* a circle that is shaded as a ball */
  GB_ROLE_HOLE,   /* is sunk into the table */
  GB_ROLE_PANEL,  /* a dark plate for a symbol or for text */
  GB_ROLE_UNLIT,  /* a lamp's lens */
  GB_ROLE_LIT,    /* the same, shedding light */
  GB_ROLE_RAILS,  /* a see-through track along a thick line */

  /* These are flat. */
  GB_ROLE_BODY,  /* the gizmo's colour */
  GB_ROLE_LIGHT, /* a paler tone of it */
  GB_ROLE_GLOW,  /* nearly white */
  GB_ROLE_DARK,  /* a deeper tone, for use on the paler ones */
  GB_ROLE_FAINT, /* mostly transparent */
  GB_N_ROLES,
} GbRole;

typedef struct {
  GbShape shape;
  GbRole role;
} GbFigure;

typedef enum {
  GB_ALIGN_CENTRE,
  GB_ALIGN_START,
  GB_ALIGN_END,
} GbAlign;

/* Plain text, as large as fits the box. In a run, gb_world_expand_text() fills in its {names}. */
typedef struct {
  const char *text; /* NULL for none; borrowed from the gizmo */
  GbBox box;
  GbRole role;
  GbAlign align;
  const char *font; /* one of the board's, or empty */
} GbLabel;

typedef struct {
  const char *name; /* one of the board's images, or NULL; borrowed from the gizmo */
  GbBox box;        /* which it is stretched to fill */
} GbImage;

/* The image is drawn over the figures, and the label over both. */
typedef struct {
  guint n_figures;
  GbLabel label;
  GbImage image;
  GbFigure figures[16];
} GbLook;

/* Later figures are drawn over earlier ones. */
static inline void
gb_look_add (GbLook *look, GbRole role, GbShape shape)
{
  g_assert (look->n_figures < G_N_ELEMENTS (look->figures));
  look->figures[look->n_figures++] = (GbFigure){ shape, role };
}
