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

typedef enum {
  GB_ROLE_BODY,   /* the gizmo's colour */
  GB_ROLE_SPHERE, /* the same, shaded as a ball */
  GB_ROLE_LIGHT,  /* a paler tone of it */
  GB_ROLE_DARK,   /* a deeper tone of it */
  GB_ROLE_FAINT,  /* mostly transparent */
  GB_ROLE_RIM,    /* the deeper tone, just inside the border of a filled shape */
} GbRole;

typedef struct {
  GbShape shape;
  GbRole role;
} GbFigure;

typedef struct {
  guint n_figures;
  GbFigure figures[8];
} GbLook;

/* Later figures are drawn over earlier ones. */
static inline void
gb_look_add (GbLook *look, GbRole role, GbShape shape)
{
  g_assert (look->n_figures < G_N_ELEMENTS (look->figures));
  look->figures[look->n_figures++] = (GbFigure){ shape, role };
}
