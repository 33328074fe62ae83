#include "driver.h"

#include "config.h"
#include "widgets/application.h"

#include <ftw.h>
#include <gdk/x11/gdkx.h>

/* Only a broken test waits this long. */
#define PATIENCE_SECONDS 60

static GtkWindow *main_window; /* NULL once it has closed */
static char *scratch;

void
gui_wait_a_turn (gint64 since, const char *condition)
{
  if (g_get_monotonic_time () - since > PATIENCE_SECONDS * G_TIME_SPAN_SECOND)
    g_error ("Gave up waiting for %s", condition);
  g_main_context_iteration (NULL, TRUE);
}

static gboolean
wake (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

static int
remove_entry (const char *path, const struct stat *status, int type, struct FTW *place)
{
  return remove (path);
}

static void
remove_scratch (void)
{
  nftw (scratch, remove_entry, 1, FTW_DEPTH | FTW_PHYS);
}

char *
gui_make_folder (void)
{
  return g_mkdtemp (g_build_filename (scratch, "XXXXXX", NULL));
}

GtkApplication *
gui_start (int *argc, char ***argv)
{
  GtkApplication *application;

  /* Or the tests would leave drafts and stamps among the user's own. */
  scratch = g_dir_make_tmp ("gizmoball-XXXXXX", NULL);
  g_setenv ("XDG_STATE_HOME", scratch, TRUE);
  g_setenv ("XDG_DATA_HOME", scratch, TRUE);
  g_setenv ("XDG_CACHE_HOME", scratch, TRUE);
  atexit (remove_scratch);

  application = gb_application_new (GB_APP_ID);
  g_test_init (argc, argv, NULL);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  g_timeout_add (100, wake, NULL);
  return application;
}

static gboolean
count_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer n_frames)
{
  return ++*(int *) n_frames < 2;
}

/* Events come before frames, and the second frame starts after the first has been laid out. */
void
gui_settle (void)
{
  int n_frames = 0;

  if (main_window == NULL)
    return;
  gdk_display_sync (gdk_display_get_default ());
  gtk_widget_add_tick_callback (GTK_WIDGET (main_window), count_frame, &n_frames, NULL);
  GUI_WAIT_UNTIL (n_frames == 2 || main_window == NULL);
}

/* The newest, since a dialog may open another. */
static GtkWindow *
find_dialog (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i > 0; i--) {
    g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i - 1);

    if (gtk_window_get_transient_for (window) != NULL
        && gtk_widget_get_mapped (GTK_WIDGET (window)))
      return window;
  }
  return NULL;
}

/* There is no window manager to hand out the focus. Work on another thread may meanwhile close the
 * window, or put a dialog over it. */
static void
focus (GtkWindow *window)
{
  GtkWindow *open = NULL;

  g_set_weak_pointer (&open, window);
  gtk_window_present (window);
  gui_settle ();
  if (open != NULL)
    gui_send ("windowfocus %lu",
              gdk_x11_surface_get_xid (gtk_native_get_surface (GTK_NATIVE (window))));
  GUI_WAIT_UNTIL (open == NULL || gtk_window_is_active (window)
                  || (window == main_window && find_dialog () != NULL));
  g_clear_weak_pointer (&open);
}

void
gui_present (gpointer window)
{
  g_set_weak_pointer (&main_window, window);
  focus (window);
}

void
gui_send (const char *format, ...)
{
  g_autoptr (GString) command = g_string_new ("xdotool ");
  va_list arguments;
  int status = 0;

  va_start (arguments, format);
  g_string_append_vprintf (command, format, arguments);
  va_end (arguments);
  g_assert_true (g_spawn_command_line_sync (command->str, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  gui_settle ();
}

static GtkWidget *
find_within (GtkWidget *widget, const char *name)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (g_str_equal (gtk_widget_get_name (widget), name))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_within (child, name);
  return found;
}

gpointer
gui_find (const char *name)
{
  GtkWindow *dialog = find_dialog ();

  return find_within (GTK_WIDGET (dialog != NULL ? dialog : main_window), name);
}

static void
point_within (GtkWidget *widget, GbVec pixels)
{
  graphene_point_t point = GRAPHENE_POINT_INIT ((float) pixels.x, (float) pixels.y);
  GtkNative *native = gtk_widget_get_native (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  GbVec border;

  g_assert_true (gtk_widget_compute_point (widget, GTK_WIDGET (native), &point, &point));
  gtk_native_get_surface_transform (native, &border.x, &border.y);
  gui_send ("mousemove --window %lu %.0f %.0f",
            gdk_x11_surface_get_xid (gtk_native_get_surface (native)), scale * (point.x + border.x),
            scale * (point.y + border.y));
}

static void
scroll_to (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if (viewport == NULL || gtk_widget_get_native (viewport) != gtk_widget_get_native (widget))
    return;
  g_assert_true (
    gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds));
  gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                             bounds.origin.y, bounds.origin.y + bounds.size.height);
  gui_settle ();
}

void
gui_point_to (const char *name)
{
  GtkWidget *widget = gui_find (name);

  g_assert_nonnull (widget);
  scroll_to (widget);
  point_within (widget,
                gb_vec (gtk_widget_get_width (widget) / 2.0, gtk_widget_get_height (widget) / 2.0));
}

void
gui_click (const char *name)
{
  gui_point_to (name);
  gui_send ("click 1");
}

void
gui_point_at (gpointer board_view, double x, double y)
{
  GbView view = gb_board_view_get_view (board_view);

  point_within (gb_board_view_get_area (board_view), gb_view_to_pixels (&view, gb_vec (x, y)));
}

void
gui_type_into (const char *name, const char *text)
{
  gui_click (name);
  gui_send ("key ctrl+a type '%s'", text);
}

GtkWindow *
gui_enter_dialog (void)
{
  GUI_WAIT_UNTIL (find_dialog () != NULL);
  focus (find_dialog ());
  return find_dialog ();
}

static void
leave_dialog (GtkWindow *dialog, const char *arguments)
{
  g_autoptr (GtkWindow) kept = g_object_ref (dialog);

  gui_send ("%s", arguments);
  GUI_WAIT_UNTIL (!gtk_widget_get_mapped (GTK_WIDGET (kept)));
  if (main_window != NULL && find_dialog () == NULL)
    focus (main_window);
}

void
gui_answer_dialog (const char *arguments)
{
  leave_dialog (gui_enter_dialog (), arguments);
}

void
gui_choose_file (const char *path)
{
  GtkWindow *chooser = gui_enter_dialog ();

  if (gtk_file_chooser_get_action (GTK_FILE_CHOOSER (chooser)) == GTK_FILE_CHOOSER_ACTION_OPEN)
    gui_send ("key ctrl+l");
  gui_send ("key ctrl+a type '%s'", path);
  GUI_WAIT_UNTIL (gtk_widget_is_sensitive (gtk_window_get_default_widget (chooser)));
  leave_dialog (chooser, "key Return");
}

GbGame *
gui_get_game (void)
{
  return gb_play_view_get_game (gui_find ("GbPlayView"));
}
