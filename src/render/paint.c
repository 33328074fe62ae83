#include "render/paint.h"

#include "geometry/trig.h"

#define WHITE 0xffffffffU
#define SHADOW 0xff0a0c1cU
#define RIM_WIDTH 0.06

static double
get_channel (GbColour colour, int shift)
{
  return ((colour >> shift) & 0xff) / 255.0;
}

void
gb_paint_set_colour (cairo_t *cr, GbColour colour, double opacity)
{
  cairo_set_source_rgba (cr, get_channel (colour, 16), get_channel (colour, 8),
                         get_channel (colour, 0), opacity);
}

static void
trace (cairo_t *cr, const GbShape *shape, GbFrame frame)
{
  GbVec start = gb_frame_apply (frame, gb_shape_get_vertex (shape, 0)->point);

  cairo_move_to (cr, start.x, start.y);
  for (guint i = 0; i < gb_shape_count_edges (shape); i++) {
    GbEdge edge = gb_shape_get_edge (shape, i, frame);
    double half_bend = gb_shape_get_vertex (shape, i)->bend_degrees * GB_RADIANS_PER_DEGREE / 2;
    double middle;

    if (!gb_edge_is_arc (&edge)) {
      cairo_line_to (cr, edge.origin.x + edge.span.x, edge.origin.y + edge.span.y);
      continue;
    }
    middle = atan2 (edge.span.y, edge.span.x);
    (half_bend > 0 ? cairo_arc : cairo_arc_negative) (
      cr, edge.origin.x, edge.origin.y, edge.arc_radius, middle - half_bend, middle + half_bend);
  }
  if (shape->filled)
    cairo_close_path (cr);
}

static void
stroke (cairo_t *cr, double radius)
{
  cairo_set_line_width (cr, 2 * radius);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

/* For circles and for convex shapes whose vertices run clockwise: one outline, so that a
 * translucent colour is not laid on twice where a fill and a stroke would overlap. */
static void
trace_rounded (cairo_t *cr, const GbShape *shape, GbFrame frame, double radius)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < shape->n_vertices; i++) {
    GbVec corner = gb_frame_apply (frame, shape->few[i].point);
    GbVec in = gb_shape_get_edge (shape, (i > 0 ? i : shape->n_vertices) - 1, frame).span;
    GbVec out = gb_shape_get_edge (shape, i, frame).span;

    if (shape->n_vertices == 1)
      cairo_arc (cr, corner.x, corner.y, radius, 0, 2 * G_PI);
    else
      cairo_arc (cr, corner.x, corner.y, radius, atan2 (-in.x, in.y), atan2 (-out.x, out.y));
  }
  cairo_close_path (cr);
}

void
gb_paint_shape (cairo_t *cr, const GbShape *shape, GbFrame frame, double margin)
{
  double radius = shape->radius + margin;

  cairo_new_path (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  if (radius > 0 && shape->path == NULL && shape->n_vertices != 2) {
    trace_rounded (cr, shape, frame, radius);
    cairo_fill (cr);
    return;
  }
  trace (cr, shape, frame);
  if (shape->filled)
    cairo_fill_preserve (cr);
  stroke (cr, MAX (radius, 0));
}

static void
add_stop (cairo_pattern_t *gradient, double offset, GbColour colour)
{
  cairo_pattern_add_color_stop_rgb (gradient, offset, get_channel (colour, 16),
                                    get_channel (colour, 8), get_channel (colour, 0));
}

static void
set_sphere_source (cairo_t *cr, GbColour colour, GbVec centre, double radius)
{
  GbVec shine = gb_vec_step (centre, gb_vec (-0.35, -0.4), radius);
  cairo_pattern_t *gradient =
    cairo_pattern_create_radial (shine.x, shine.y, 0, centre.x, centre.y, radius);

  add_stop (gradient, 0, gb_colour_mix (colour, WHITE, 0.9));
  add_stop (gradient, 0.45, colour);
  add_stop (gradient, 1, gb_colour_mix (colour, SHADOW, 0.5));
  cairo_set_source (cr, gradient);
  cairo_pattern_destroy (gradient);
}

static void
paint_rim (cairo_t *cr, const GbShape *shape, GbFrame frame)
{
  cairo_save (cr);
  trace (cr, shape, frame);
  cairo_clip_preserve (cr);
  stroke (cr, RIM_WIDTH);
  cairo_restore (cr);
}

static void
paint_figure (cairo_t *cr, const GbFigure *figure, GbFrame frame, GbColour colour)
{
  switch (figure->role) {
  case GB_ROLE_BODY:
    gb_paint_set_colour (cr, colour, 1);
    break;
  case GB_ROLE_SPHERE:
    set_sphere_source (cr, colour, gb_frame_apply (frame, figure->shape.few[0].point),
                       figure->shape.radius);
    break;
  case GB_ROLE_LIGHT:
    gb_paint_set_colour (cr, gb_colour_mix (colour, WHITE, 0.45), 1);
    break;
  case GB_ROLE_DARK:
  case GB_ROLE_RIM:
    gb_paint_set_colour (cr, gb_colour_mix (colour, SHADOW, 0.3), 1);
    break;
  case GB_ROLE_GLOW:
    gb_paint_set_colour (cr, gb_colour_mix (colour, WHITE, 0.85), 1);
    break;
  case GB_ROLE_FAINT:
    gb_paint_set_colour (cr, colour, 0.25);
    break;
  }
  if (figure->role == GB_ROLE_RIM)
    paint_rim (cr, &figure->shape, frame);
  else
    gb_paint_shape (cr, &figure->shape, frame, 0);
}

GbColour
gb_paint_get_colour (const GbTheme *theme, const GbGizmo *gizmo, double glow)
{
  GbColour colour = gizmo->colour != GB_COLOUR_OF_THEME
                      ? gizmo->colour
                      : theme->hues[gb_gizmo_get_kind (gizmo)->hue];

  return glow > 0 ? gb_colour_mix (colour, WHITE, 0.7 * glow) : colour;
}

void
gb_paint_look (cairo_t *cr, const GbLook *look, GbFrame frame, GbColour colour)
{
  for (guint i = 0; i < look->n_figures; i++)
    paint_figure (cr, &look->figures[i], frame, colour);
}

void
gb_paint_gizmo (cairo_t *cr, const GbTheme *theme, const GbGizmo *gizmo, GbPose pose)
{
  GbLook look;

  gb_gizmo_get_look (gizmo, NULL, &look);
  gb_paint_look (cr, &look, gb_gizmo_get_posed_frame (gizmo, pose),
                 gb_paint_get_colour (theme, gizmo, 0));
}

void
gb_paint_icon (cairo_t *cr, const GbTheme *theme, const GbKind *kind, double size)
{
  g_autoptr (GbGizmo) gizmo = gb_gizmo_new (kind);
  GbPose pose = GB_POSE_REST;
  GbShape outline = kind->outline (gizmo);
  GbBox bounds;
  GbVec extent, centre;

  /* Turned toward the middle of its box, a flipper shows which hand it is. */
  if (gb_gizmo_is (gizmo, GB_TRAIT_MOVES))
    pose.degrees = gb_gizmo_get_pivot (gizmo).x > gb_box_centre (kind->box (gizmo)).x ? 50 : -50;
  bounds = gb_shape_get_bounds (&outline, gb_gizmo_get_posed_frame (gizmo, pose));
  extent = gb_box_size (bounds);
  centre = gb_box_centre (bounds);
  extent.x = MAX (MAX (extent.x, extent.y), 0.75);

  cairo_save (cr);
  cairo_translate (cr, size / 2, size / 2);
  cairo_scale (cr, size / extent.x, size / extent.x);
  cairo_translate (cr, -centre.x, -centre.y);
  gb_paint_gizmo (cr, theme, gizmo, pose);
  cairo_restore (cr);
}

void
gb_paint_table (cairo_t *cr, const GbTheme *theme, GbBox board)
{
  GbShape frame = gb_shape_box (board, 0);

  gb_paint_set_colour (cr, theme->surround, 1);
  cairo_paint (cr);
  gb_paint_set_colour (cr, theme->frame, 1);
  gb_paint_shape (cr, &frame, GB_FRAME_IDENTITY, GB_FRAME_THICKNESS);
  gb_paint_set_colour (cr, theme->table, 1);
  gb_paint_shape (cr, &frame, GB_FRAME_IDENTITY, 0);
}
