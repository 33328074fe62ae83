/* Meson runs this once at each scale. */
#include "model/limits.h"
#include "panels-fixture.h"
#include "playback/playback.h"

#include <cairo-xlib.h>
#include <gdk/x11/gdkx.h>

#define RUN_TICKS (10ULL * GB_TICKS_PER_SECOND)

static const char flippers[] = "<ball name='Ball' x='10' y='2'/><gizmos>"
                               "<leftFlipper name='Left' x='2' y='16'/>"
                               "<rightFlipper name='Right' x='16' y='16'/></gizmos>";

static GtkWidget *
get_area (Fixture *fixture)
{
  return gb_board_view_get_area (GB_BOARD_VIEW (get_bench (fixture)->canvas));
}

/* From the corner of the screen, in logical pixels. */
static GbBox
locate (GtkWidget *widget)
{
  GtkNative *window = gtk_widget_get_native (widget);
  graphene_rect_t bounds;
  GbVec corner;

  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (window), &bounds));
  gtk_native_get_surface_transform (window, &corner.x, &corner.y);
  corner = gb_vec_add (corner, gb_vec (bounds.origin.x, bounds.origin.y));
  return (GbBox){ corner, gb_vec_add (corner, gb_vec (bounds.size.width, bounds.size.height)) };
}

static void
click_across (GtkWidget *widget, double share)
{
  GbBox box = locate (widget);
  int scale = gtk_widget_get_scale_factor (widget);

  gui_send ("mousemove %.0f %.0f click 1", scale * (box.min.x + share * gb_box_size (box).x),
            scale * gb_box_centre (box).y);
}

static GbId
pick (Fixture *fixture, double x, double y)
{
  select_gizmos (fixture, "");
  gui_point_at (get_bench (fixture)->canvas, x, y);
  gui_send ("click 1");
  return get_selected (fixture);
}

static void
test_picks (Fixture *fixture, gconstpointer data)
{
  const char *scale = g_getenv ("GDK_SCALE");

  open_board (fixture, "<gizmos><squareBumper name='A' x='15' y='17'/>"
                       "<squareBumper name='B' x='16' y='17'/>"
                       "<squareBumper name='C' x='16' y='18'/></gizmos>");
  g_assert_cmpint (gtk_widget_get_scale_factor (get_area (fixture)), ==,
                   scale != NULL ? g_ascii_digit_value (*scale) : 1);
  g_assert_cmpuint (pick (fixture, 15.9, 17.5), ==, get_id (fixture, "A"));
  g_assert_cmpuint (pick (fixture, 16.5, 18.1), ==, get_id (fixture, "C"));
  g_assert_cmpuint (pick (fixture, 16.1, 17.5), ==, get_id (fixture, "B"));
  g_assert_cmpuint (pick (fixture, 17.6, 17.5), ==, GB_ID_NONE);
}

/* The X server's own pixels, from a place on the screen. */
static cairo_surface_t *
read_screen_row (int x, int y, int width)
{
  Display *display = gdk_x11_display_get_xdisplay (gdk_display_get_default ());
  Screen *screen = DefaultScreenOfDisplay (display);
  cairo_surface_t *root =
    cairo_xlib_surface_create (display, RootWindowOfScreen (screen), DefaultVisualOfScreen (screen),
                               WidthOfScreen (screen), HeightOfScreen (screen));
  cairo_surface_t *row = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, 1);
  cairo_t *cr = cairo_create (row);

  cairo_set_source_surface (cr, root, -x, -y);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (root);
  cairo_surface_flush (row);
  return row;
}

/* Across ten cells, the pixels that stand out from the cloth. */
static int
count_line_pixels (Fixture *fixture)
{
  GbView view = gb_board_view_get_view (GB_BOARD_VIEW (get_bench (fixture)->canvas));
  GbVec start =
    gb_vec_add (locate (get_area (fixture)).min, gb_view_to_pixels (&view, gb_vec (5.5, 10.5)));
  int width = (int) (10 * view.scale * view.device_scale), count = 0;
  cairo_surface_t *row =
    read_screen_row ((int) start.x * view.device_scale, (int) start.y * view.device_scale, width);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (row);

  for (int x = 4; x < width; x++)
    count += (int) (pixels[x - 4] & 0xff) - (int) (pixels[x] & 0xff) > 2;
  cairo_surface_destroy (row);
  return count;
}

static void
test_grid_is_sharp (Fixture *fixture, gconstpointer data)
{
  open_board (fixture, "<gizmos><squareBumper name='A' x='0' y='0'/></gizmos>");
  GUI_WAIT_UNTIL (count_line_pixels (fixture) == 10);
  gb_board_view_look_at (GB_BOARD_VIEW (get_bench (fixture)->canvas), gb_vec (10.13, 10.2), 33.37);
  gui_settle ();
  GUI_WAIT_UNTIL (count_line_pixels (fixture) == 10);
}

static void
test_board_is_not_mirrored (Fixture *fixture, gconstpointer data)
{
  GbView view;

  open_board (fixture, flippers);
  g_assert_cmpfloat (locate (gui_find ("GbSidePane")).min.x, >=, locate (get_area (fixture)).max.x);

  view = gb_board_view_get_view (GB_BOARD_VIEW (get_bench (fixture)->canvas));
  g_assert_cmpfloat (gb_view_to_pixels (&view, gb_vec (2, 17)).x, <, view.width / 2.0);
  g_assert_cmpuint (pick (fixture, 2.25, 17), ==, get_id (fixture, "Left"));
  gui_send ("key Right");
  g_assert_cmpfloat (get_gizmo (fixture, "Left")->position.x, ==, 3);
}

static guint64
scrub (const char *name, double share)
{
  click_across (gui_find (name), share);
  GUI_WAIT_UNTIL (!gb_game_is_seeking (gui_get_game ()));
  return gb_world_get_ticks (gb_game_get_world (gui_get_game ()));
}

static void
test_time_is_not_mirrored (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GbInputs) inputs = gb_inputs_parse ("", NULL);

  open_board (fixture, flippers);
  select_gizmos (fixture, "Ball");
  gb_playback_show_run (get_bench (fixture), inputs, RUN_TICKS, RUN_TICKS);
  gb_workbench_show_page (get_bench (fixture), "plot");
  GUI_WAIT_UNTIL (!gb_game_is_seeking (gui_get_game ()) && gui_find ("GbPlot") != NULL);
  gui_settle ();

  g_assert_cmpuint (scrub ("GtkScale", 0.2), <, RUN_TICKS / 3);
  g_assert_cmpuint (scrub ("GbPlot", 0.9), >, RUN_TICKS * 2 / 3);
  g_assert_cmpfloat (locate (gui_find ("step-back")).min.x, <, locate (gui_find ("step")).min.x);
}

static void
set_up_facing (Fixture *fixture, gconstpointer direction)
{
  gtk_widget_set_default_direction (GPOINTER_TO_UINT (direction));
  set_up (fixture, NULL);

  /* With no window manager, the newest GTK puts a mirrored window's right edge at the origin. */
  gui_send ("windowmove %lu 0 0",
            gdk_x11_surface_get_xid (gtk_native_get_surface (GTK_NATIVE (fixture->window))));
}

static void
add_facing (const char *path, GtkTextDirection direction, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, GUINT_TO_POINTER (direction), set_up_facing, test, tear_down);
}

static GtkIconPaintable *
look_up_icon (int size)
{
  return gtk_icon_theme_lookup_icon (gtk_icon_theme_get_for_display (gdk_display_get_default ()),
                                     "gb-checks-symbolic", NULL, size, 1, GTK_TEXT_DIR_LTR, 0);
}

/* GTK's own cache holds a hundred. */
static void
test_icons_are_never_freed (void)
{
  GtkIconPaintable *first = NULL;

  g_set_weak_pointer (&first, look_up_icon (1));
  g_object_unref (first);
  for (int size = 2; size < 120; size++)
    g_object_unref (look_up_icon (size));
  g_assert_nonnull (first);
  g_clear_weak_pointer (&first);
}

int
main (int argc, char **argv)
{
  gui_start (&argc, &argv);
  g_test_add_func ("/gui/display/icons-are-never-freed", test_icons_are_never_freed);
  add_facing ("/gui/display/picks-what-is-under-the-pointer", GTK_TEXT_DIR_LTR, test_picks);
  add_facing ("/gui/display/grid-lines-are-one-pixel", GTK_TEXT_DIR_LTR, test_grid_is_sharp);
  add_facing ("/gui/display/right-to-left-keeps-the-board", GTK_TEXT_DIR_RTL,
              test_board_is_not_mirrored);
  add_facing ("/gui/display/right-to-left-keeps-time", GTK_TEXT_DIR_RTL, test_time_is_not_mirrored);
  return g_test_run ();
}
