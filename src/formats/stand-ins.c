#include "formats/stand-ins.h"

#include "kinds/kinds.h"

#include <glib/gi18n.h>

/* clang-format off */
static const GbStandIn pingball_stand_ins[] = {
  { "spawner", &gb_kind_circle_bumper, { { 0 } },
    N_ ("This spawner became a circle, which does not resize balls") },
  { "ballSpawner", &gb_kind_spawner, { { "speed", "50" }, { "spread", "360" } },
    N_ ("This ball spawner became a spawner, which balls pass through: it makes one only when it "
        "is triggered") },
  { 0 },
};

static const GbStandIn text_stand_ins[] = {
  { "Spawner", &gb_kind_spawner, { { "speed", "0.01" } },
    N_ ("This became a spawner of almost still balls, whose wires fire when it makes one") },
  { "Multiball", &gb_kind_spawner, { { 0 } },
    N_ ("This multiball became a spawner, which balls pass through, and whose wires fire when it "
        "makes one") },
  { "Sink", &gb_kind_sink, { { "round", "false" } },
    N_ ("This became a square sink") },
  { "Portal", &gb_kind_portal, { { 0 } },
    N_ ("This became a portal, which balls enter near its middle") },
  { "Teleporter", &gb_kind_portal, { { 0 } },
    N_ ("This teleporter became a portal, which balls enter near its middle") },
  { "Octagon", &gb_kind_polygon_bumper,
    { { "points", "0.3 0, 0.7 0, 1 0.3, 1 0.7, 0.7 1, 0.3 1, 0 0.7, 0 0.3" } },
    N_ ("This octagon became a polygon") },
  { "Rhombus", &gb_kind_polygon_bumper, { { "points", "0.5 0, 1 0.5, 0.5 1, 0 0.5" } },
    N_ ("This rhombus became a polygon") },
  { "Booster", &gb_kind_triangle_bumper, { { "orientation", "270" }, { "elasticity", "1.5" } },
    N_ ("This booster became a triangle with an elasticity of 1.5") },
  { "Accelerator", &gb_kind_circle_bumper, { { "elasticity", "1.4" } },
    N_ ("This accelerator became a circle with an elasticity of 1.4") },
  { "DeathSquare", &gb_kind_square_bumper, { { "elasticity", "0" }, { "friction", "10" } },
    N_ ("This death square became a rough square with no bounce") },
  { "Spinner", &gb_kind_rotor, { { "speed", "360" } },
    N_ ("This spinner became a rotor, whose shape and speed may differ") },
  { "Star", &gb_kind_rotor, { { 0 } },
    N_ ("This star became a rotor, whose shape and speed differ") },
  { "Gate", &gb_kind_brick, { { "width", "1" } },
    N_ ("This gate became a brick, which is solid until it is hit, and again once it is triggered") },
  { "Jezzmo", &gb_kind_brick, { { "width", "1" }, { "strength", "1000" } },
    N_ ("This jezzmo became a brick, which wires break and restore, but which does not grow") },
  { "Reactor", &gb_kind_saucer, { { "holdTime", "2" } },
    N_ ("This reactor became a saucer, which holds balls but does not split or fuse them") },
  { 0 },
};
/* clang-format on */

static const GbStandIn *
find_among (const GbStandIn *stand_in, const char *keyword)
{
  while (stand_in->keyword != NULL && g_ascii_strcasecmp (stand_in->keyword, keyword) != 0)
    stand_in++;
  return stand_in->keyword != NULL ? stand_in : NULL;
}

const GbStandIn *
gb_stand_in_find (const char *keyword, GbFormat format)
{
  const GbStandIn *own =
    format == GB_FORMAT_PINGBALL ? find_among (pingball_stand_ins, keyword) : NULL;

  return own != NULL ? own : find_among (text_stand_ins, keyword);
}

const GbGizmo *
gb_stand_in_add (const GbStandIn *stand_in, GbImporter *importer, const GbField *fields)
{
  g_autoptr (GArray) all = g_array_new (TRUE, FALSE, sizeof (GbField));
  const GbGizmo *gizmo;

  for (const GbField *field = fields; field->key != NULL; field++)
    g_array_append_val (all, *field);
  for (const GbField *field = stand_in->fields; field->key != NULL; field++)
    if (gb_fields_find (fields, field->key) == NULL)
      g_array_append_val (all, *field);
  gizmo = gb_importer_add_gizmo (importer, stand_in->kind, &g_array_index (all, GbField, 0));
  if (gizmo != NULL)
    gb_report_warn (&importer->report, "%s", _ (stand_in->warning));
  return gizmo;
}
