#include "render/paint.h"

#include "geometry/trig.h"
#include "render/finish.h"

#define RAIL_RADIUS 0.06
#define CASING_WIDTH 0.25
#define FAINT_OPACITY 0.22

static const GbFinisher *
get_finisher (const GbTheme *theme)
{
  static const GbFinisher *const finishers[] = {
    [GB_FINISH_MOULDED] = &gb_finisher_moulded,
    [GB_FINISH_NEON] = &gb_finisher_neon,
    [GB_FINISH_DIAGRAM] = &gb_finisher_diagram,
  };

  return finishers[theme->finish];
}

static void
paint_rails (const GbBrush *brush, const GbShape *shape, GbFigurePainter paint_rail)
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

      paint_rail (brush, &rail);
    }
  }
}

static void
set_tone (const GbBrush *brush, GbRole role)
{
  gb_paint_set_colour (brush->cr, get_finisher (brush->theme)->get_tone (brush, role),
                       role == GB_ROLE_FAINT ? FAINT_OPACITY : 1);
}

void
gb_paint_figure (const GbBrush *brush, GbRole role, const GbShape *shape)
{
  const GbFigurePainter *painters = get_finisher (brush->theme)->painters;

  if (painters[role] != NULL) {
    painters[role](brush, shape);
    return;
  }
  set_tone (brush, role == GB_ROLE_RAILS ? GB_ROLE_FAINT : role);
  gb_paint_shape (brush->cr, shape, brush->frame, 0);
  if (role == GB_ROLE_RAILS)
    paint_rails (brush, shape, painters[GB_ROLE_SOLID]);
}

GbColour
gb_paint_get_colour (const GbTheme *theme, const GbGizmo *gizmo)
{
  const GbFinisher *finisher = get_finisher (theme);

  if (gizmo->colour == GB_COLOUR_OF_THEME)
    return theme->hues[gb_gizmo_get_kind (gizmo)->hue];
  return finisher->adapt != NULL ? finisher->adapt (theme, gizmo->colour) : gizmo->colour;
}

void
gb_paint_enter_frame (cairo_t *cr, GbFrame frame)
{
  cairo_transform (cr, &(cairo_matrix_t){ frame.axis.x, frame.axis.y, -frame.axis.y, frame.axis.x,
                                          frame.origin.x, frame.origin.y });
}

void
gb_paint_look (const GbBrush *brush, const GbLook *look, GbArtwork *artwork)
{
  const GbImage *image = &look->image;
  const GbLabel *label = &look->label;
  cairo_t *cr = brush->cr;

  for (guint i = 0; i < look->n_figures; i++)
    gb_paint_figure (brush, look->figures[i].role, &look->figures[i].shape);
  if (image->name == NULL && label->text == NULL)
    return;

  cairo_save (cr);
  gb_paint_enter_frame (cr, brush->frame);
  if (image->name != NULL)
    gb_bitmap_paint (gb_artwork_get_bitmap (artwork, image->name), cr, image->box, image->box);
  if (label->text != NULL) {
    GbFont *font = gb_artwork_get_font (artwork, label->font);

    if (get_finisher (brush->theme)->cases_labels) {
      gb_font_trace (font, cr, label->text, label->box, label->align);
      gb_paint_set_colour (cr, brush->theme->table, 1);
      cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
      cairo_set_line_width (cr, MIN (CASING_WIDTH, gb_box_size (label->box).y / 3));
      cairo_stroke (cr);
    }
    set_tone (brush, label->role);
    gb_font_paint (font, cr, label->text, label->box, label->align);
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
  gb_paint_look (&(GbBrush){ cr, theme, gb_gizmo_get_posed_frame (gizmo, pose),
                             gb_paint_get_colour (theme, gizmo) },
                 &look, NULL);
}

void
gb_paint_icon (cairo_t *cr, const GbTheme *theme, const GbGizmo *gizmo, double size)
{
  const GbKind *kind = gb_gizmo_get_kind (gizmo);
  GbPose pose = GB_POSE_REST;
  GbLook look;
  GbBox bounds;
  double side;

  /* Turned toward the middle of its box, a flipper that hangs down shows which hand it is. */
  gb_gizmo_get_look (gizmo, NULL, &look);
  bounds = gb_paint_get_bounds (&look, GB_FRAME_IDENTITY);
  if (gb_gizmo_is (gizmo, GB_TRAIT_MOVES) && kind->pivot != NULL
      && gb_box_size (bounds).y > gb_box_size (bounds).x)
    pose.degrees = kind->pivot (gizmo).x > gb_box_centre (kind->box (gizmo)).x ? 50 : -50;
  bounds = gb_paint_get_bounds (&look, gb_gizmo_get_posed_frame (gizmo, pose));
  side = MAX (MAX (gb_box_size (bounds).x, gb_box_size (bounds).y), 0.75);

  cairo_save (cr);
  if (get_finisher (theme)->needs_table) {
    GbShape plate = gb_shape_box (gb_box_sized (size, size), size / 6);

    gb_paint_set_colour (cr, theme->table, 1);
    gb_paint_shape (cr, &plate, GB_FRAME_IDENTITY, 0);
    side *= 1.25;
  }
  cairo_translate (cr, size / 2, size / 2);
  cairo_scale (cr, size / side, size / side);
  cairo_translate (cr, -gb_box_centre (bounds).x, -gb_box_centre (bounds).y);
  gb_paint_gizmo (cr, theme, gizmo, pose);
  cairo_restore (cr);
}
