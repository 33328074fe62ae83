#include "screens/title.h"

#include "geometry/vec.h"
#include "widgets/appearance.h"

#include <glib/gi18n.h>

/* The ball hops along the letters before the gap, and drops in as the O. */
static const char letters[] = "GIZMOBALL";
#define N_LETTERS ((int) sizeof letters - 1)
#define GAP 4

#define HOP_SECONDS 0.27
#define LANDING_SECONDS (HOP_SECONDS * (GAP + 1))
#define RIPPLE_SECONDS 0.06 /* from one letter after the gap to the next */
#define GLOW_SECONDS 0.5
#define HOLD_SECONDS 1.1

/* The picture is laid out in units of which this many span the window. */
#define STAGE_WIDTH 1000.0
#define STAGE_HEIGHT 560.0
#define FONT "Cantarell Ultra-Bold 130px"
#define LETTER_SPACING 5
#define HOP_HEIGHT 90

static const GdkRGBA night = { 0.06F, 0.07F, 0.15F, 1 }, unlit = { 0.17F, 0.19F, 0.34F, 1 };
static const GdkRGBA before_gap = { 1, 0.63F, 0.24F, 1 }, after_gap = { 0.25F, 0.82F, 0.55F, 1 };

struct _GbTitleScreen {
  GbScreen parent;

  gint64 start;
  double seconds;
};

typedef struct {
  PangoLayout *layout;
  double middles[N_LETTERS];
  double height; /* of a capital; the baseline is at y = 0 */
} Word;

G_DEFINE_FINAL_TYPE (GbTitleScreen, gb_title_screen, GB_TYPE_SCREEN)

static PangoRectangle
set_letter (const Word *word, int index)
{
  PangoRectangle ink;

  pango_layout_set_text (word->layout, &letters[index], 1);
  pango_layout_get_pixel_extents (word->layout, &ink, NULL);
  return ink;
}

static void
lay_out (Word *word)
{
  double x = 0;

  word->height = set_letter (word, 1).height;
  for (int i = 0; i < N_LETTERS; i++) {
    double width = (i == GAP ? word->height : set_letter (word, i).width) + 2 * LETTER_SPACING;

    word->middles[i] = x + width / 2;
    x += width;
  }
  for (int i = 0; i < N_LETTERS; i++)
    word->middles[i] -= x / 2;
}

static void
paint_glow (cairo_t *cr, GbVec centre, double radius, const GdkRGBA *colour, double strength)
{
  cairo_pattern_t *glow =
    cairo_pattern_create_radial (centre.x, centre.y, 0, centre.x, centre.y, radius);

  cairo_pattern_add_color_stop_rgba (glow, 0, colour->red, colour->green, colour->blue, strength);
  cairo_pattern_add_color_stop_rgba (glow, 1, colour->red, colour->green, colour->blue, 0);
  cairo_set_source (cr, glow);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_pattern_destroy (glow);
}

static void
paint_letter (cairo_t *cr, const Word *word, int index, double seconds)
{
  double lit_for =
    seconds
    - (index < GAP ? HOP_SECONDS * (index + 1) : LANDING_SECONDS + RIPPLE_SECONDS * (index - GAP));
  double flash = lit_for < 0 ? 0 : MAX (1 - lit_for / GLOW_SECONDS, 0);
  const GdkRGBA *colour = index < GAP ? &before_gap : &after_gap;
  PangoRectangle ink = set_letter (word, index);
  double dip = 14 * flash * flash * sin (lit_for * 22);

  if (lit_for >= 0)
    paint_glow (cr, gb_vec (word->middles[index], -word->height / 2), word->height * 1.2, colour,
                0.12 + 0.4 * flash);
  gdk_cairo_set_source_rgba (cr, lit_for >= 0 ? colour : &unlit);
  cairo_move_to (cr, word->middles[index] - ink.x - ink.width / 2.0,
                 dip - (double) pango_layout_get_baseline (word->layout) / PANGO_SCALE);
  pango_cairo_layout_path (cr, word->layout);
  cairo_fill (cr);
}

static GbVec
get_perch (const Word *word, int index)
{
  if (index < 0)
    return gb_vec (-STAGE_WIDTH * 0.6, -STAGE_HEIGHT * 0.6);
  return gb_vec (word->middles[index], word->height * (index == GAP ? -0.5 : -1.5));
}

static GbVec
get_ball (const Word *word, double seconds)
{
  double hops = CLAMP (seconds / HOP_SECONDS, 0, GAP + 1);
  int hop = MIN ((int) hops, GAP);
  double share = hops - hop;
  GbVec from = get_perch (word, hop - 1);
  GbVec at = gb_vec_step (from, gb_vec_sub (get_perch (word, hop), from), share);

  return gb_vec (at.x, at.y - 4 * HOP_HEIGHT * share * (1 - share));
}

static void
paint_ball (cairo_t *cr, GbVec at, double radius)
{
  cairo_pattern_t *steel = cairo_pattern_create_radial (at.x - radius * 0.35, at.y - radius * 0.4,
                                                        radius * 0.08, at.x, at.y, radius);

  cairo_pattern_add_color_stop_rgb (steel, 0, 1, 1, 1);
  cairo_pattern_add_color_stop_rgb (steel, 0.45, 0.78, 0.81, 0.9);
  cairo_pattern_add_color_stop_rgb (steel, 0.9, 0.33, 0.37, 0.53);
  cairo_pattern_add_color_stop_rgb (steel, 1, 0.48, 0.52, 0.68);
  cairo_set_source (cr, steel);
  cairo_arc (cr, at.x, at.y, radius, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_pattern_destroy (steel);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GbTitleScreen *self = data;
  double seconds = gb_appearance_get_theme ()->is_lively ? self->seconds : G_MAXINT;
  double scale = MIN (width / STAGE_WIDTH, height / STAGE_HEIGHT);
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (FONT);
  Word word = { layout };

  pango_layout_set_font_description (layout, font);
  lay_out (&word);
  gdk_cairo_set_source_rgba (cr, &night);
  cairo_paint (cr);
  cairo_translate (cr, width / 2.0, height / 2.0 + word.height * scale / 3);
  cairo_scale (cr, scale, scale);

  for (int i = 0; i < N_LETTERS; i++)
    if (i != GAP)
      paint_letter (cr, &word, i, seconds);
  paint_ball (cr, get_ball (&word, seconds), word.height * 0.52);
}

static gboolean
on_frame (GtkWidget *area, GdkFrameClock *clock, gpointer data)
{
  GbTitleScreen *self = data;
  gboolean is_lively = gb_appearance_get_theme ()->is_lively;

  if (self->start == 0)
    self->start = gdk_frame_clock_get_frame_time (clock);
  self->seconds =
    (double) (gdk_frame_clock_get_frame_time (clock) - self->start) / G_TIME_SPAN_SECOND;
  if (self->seconds > HOLD_SECONDS + (is_lively ? LANDING_SECONDS : 0)
      && gb_screen_is_on_top (GB_SCREEN (self))) {
    gb_screen_close (GB_SCREEN (self));
    return G_SOURCE_REMOVE;
  }
  if (is_lively)
    gtk_widget_queue_draw (area);
  return G_SOURCE_CONTINUE;
}

static gboolean
gb_title_screen_press (GbScreen *screen, GbButton button)
{
  gb_screen_close (screen);
  return TRUE;
}

static void
gb_title_screen_class_init (GbTitleScreenClass *class)
{
  GB_SCREEN_CLASS (class)->press = gb_title_screen_press;
}

static void
gb_title_screen_init (GbTitleScreen *self)
{
  GtkWidget *area =
    g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_accessible_update_property (GTK_ACCESSIBLE (area), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Gizmoball"), -1);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, self, NULL);
  gtk_widget_add_tick_callback (area, on_frame, self, NULL);
  adw_bin_set_child (ADW_BIN (self), area);

  g_signal_connect_swapped (click, "released", G_CALLBACK (gb_screen_close), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

GbScreen *
gb_title_screen_new (void)
{
  return g_object_new (GB_TYPE_TITLE_SCREEN, NULL);
}
