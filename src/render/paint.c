#include "render/paint.h"

#include "geometry/trig.h"

#define WHITE 0xffffffffU
#define SHADOW 0xff0a0c1cU
#define RIM_WIDTH 0.06
#define RAIL_RADIUS 0.05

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
paint_rails (cairo_t *cr, const GbShape *shape, GbFrame frame)
{
  for (guint i = 0; i + 1 < shape->n_vertices; i++) {
    const GbVertex *from = gb_shape_get_vertex (shape, i), *to = gb_shape_get_vertex (shape, i + 1);
    GbVec across = gb_vec_perp (gb_vec_unit (gb_vec_sub (to->point, from->point)));
    GbVec half_bend = gb_direction (from->bend_degrees / 2);

    for (int side = -1; side <= 1; side += 2) {
      GbVec offset = gb_vec_scale (across, side * (shape->radius - RAIL_RADIUS));
      GbShape rail = gb_shape_arc (gb_vec_add (from->point, gb_vec_turn_back (offset, half_bend)),
                                   gb_vec_add (to->point, gb_vec_turn (offset, half_bend)),
                                   from->bend_degrees, RAIL_RADIUS);

      gb_paint_shape (cr, &rail, frame, 0);
    }
  }
}

static void
set_role_source (cairo_t *cr, GbRole role, GbColour colour)
{
  switch (role) {
  case GB_ROLE_BODY:
  case GB_ROLE_SPHERE:
  case GB_ROLE_RAILS:
    gb_paint_set_colour (cr, colour, 1);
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
}

static void
paint_figure (cairo_t *cr, const GbFigure *figure, GbFrame frame, GbColour colour)
{
  if (figure->role == GB_ROLE_SPHERE)
    set_sphere_source (cr, colour, gb_frame_apply (frame, figure->shape.few[0].point),
                       figure->shape.radius);
  else
    set_role_source (cr, figure->role, colour);
  if (figure->role == GB_ROLE_RIM)
    paint_rim (cr, &figure->shape, frame);
  else if (figure->role == GB_ROLE_RAILS)
    paint_rails (cr, &figure->shape, frame);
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
gb_paint_look (cairo_t *cr, const GbLook *look, GbFrame frame, GbColour colour, GbArtwork *artwork)
{
  const cairo_matrix_t to_local = { frame.axis.x, frame.axis.y,   -frame.axis.y,
                                    frame.axis.x, frame.origin.x, frame.origin.y };
  const GbImage *image = &look->image;
  const GbLabel *label = &look->label;

  for (guint i = 0; i < look->n_figures; i++)
    paint_figure (cr, &look->figures[i], frame, colour);
  if (image->name == NULL && label->text == NULL)
    return;

  cairo_save (cr);
  cairo_transform (cr, &to_local);
  if (image->name != NULL)
    gb_bitmap_paint (gb_artwork_get_bitmap (artwork, image->name), cr, image->box, image->box);
  if (label->text != NULL) {
    set_role_source (cr, label->role, colour);
    gb_font_paint (gb_artwork_get_font (artwork, label->font), cr, label->text, label->box,
                   label->align);
  }
  cairo_restore (cr);
}

static GbBox
get_placed_bounds (GbBox box, GbFrame frame)
{
  GbShape shape = gb_shape_box (box, 0);

  return gb_shape_get_bounds (&shape, frame);
}

GbBox
gb_paint_get_bounds (const GbLook *look, GbFrame frame)
{
  GbBox bounds = GB_BOX_EMPTY;

  for (guint i = 0; i < look->n_figures; i++)
    bounds = gb_box_union (bounds, gb_shape_get_bounds (&look->figures[i].shape, frame));
  if (look->image.name != NULL)
    bounds = gb_box_union (bounds, get_placed_bounds (look->image.box, frame));
  if (look->label.text != NULL)
    bounds = gb_box_union (bounds, get_placed_bounds (look->label.box, frame));
  return bounds.min.x <= bounds.max.x ? bounds : gb_box_around (frame.origin, 0);
}

void
gb_paint_gizmo (cairo_t *cr, const GbTheme *theme, const GbGizmo *gizmo, GbPose pose)
{
  GbLook look;

  gb_gizmo_get_look (gizmo, NULL, &look);
  gb_paint_look (cr, &look, gb_gizmo_get_posed_frame (gizmo, pose),
                 gb_paint_get_colour (theme, gizmo, 0), NULL);
}

void
gb_paint_icon (cairo_t *cr, const GbTheme *theme, const GbGizmo *gizmo, double size)
{
  const GbKind *kind = gb_gizmo_get_kind (gizmo);
  GbPose pose = GB_POSE_REST;
  GbLook look;
  GbBox bounds;
  double side;

  /* Turned toward the middle of its box, a flipper shows which hand it is. */
  if (gb_gizmo_is (gizmo, GB_TRAIT_MOVES) && kind->pivot != NULL)
    pose.degrees = kind->pivot (gizmo).x > gb_box_centre (kind->box (gizmo)).x ? 50 : -50;
  gb_gizmo_get_look (gizmo, NULL, &look);
  bounds = gb_paint_get_bounds (&look, gb_gizmo_get_posed_frame (gizmo, pose));
  side = MAX (MAX (gb_box_size (bounds).x, gb_box_size (bounds).y), 0.75);

  cairo_save (cr);
  cairo_translate (cr, size / 2, size / 2);
  cairo_scale (cr, size / side, size / side);
  cairo_translate (cr, -gb_box_centre (bounds).x, -gb_box_centre (bounds).y);
  gb_paint_gizmo (cr, theme, gizmo, pose);
  cairo_restore (cr);
}
