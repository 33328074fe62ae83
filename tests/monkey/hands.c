/* Starting xdotool for each event would take longer than the application does to handle it. */
#include "monkey.h"

#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

#define N_KEYCODES 256
#define N_BUTTONS 3
#define FIRST_WHEEL_BUTTON 4

static gboolean held_keys[N_KEYCODES], held_buttons[N_BUTTONS + 1];

static Display *
get_display (void)
{
  return gdk_x11_display_get_xdisplay (gdk_display_get_default ());
}

static Window
get_xid (GtkNative *native)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (native));
}

static void
set_key (KeyCode code, gboolean is_down)
{
  if (held_keys[code] != is_down)
    XTestFakeKeyEvent (get_display (), code, is_down, CurrentTime);
  held_keys[code] = is_down;
}

static void
set_button (guint button, gboolean is_down)
{
  if (held_buttons[button] != is_down)
    XTestFakeButtonEvent (get_display (), button, is_down, CurrentTime);
  held_buttons[button] = is_down;
}

static void
release_keys (void)
{
  for (int code = 0; code < N_KEYCODES; code++)
    set_key ((KeyCode) code, FALSE);
}

void
monkey_let_go (void)
{
  for (guint button = 1; button <= N_BUTTONS; button++)
    set_button (button, FALSE);
  release_keys ();
  monkey_idle (0);
}

void
monkey_focus (GtkWindow *window)
{
  GdkDisplay *display = gdk_display_get_default ();

  /* The server may not have mapped it yet. */
  gdk_x11_display_error_trap_push (display);
  XRaiseWindow (get_display (), get_xid (GTK_NATIVE (window)));
  XSetInputFocus (get_display (), get_xid (GTK_NATIVE (window)), RevertToParent, CurrentTime);
  gdk_x11_display_error_trap_pop_ignored (display);
}

static void
hold_chord (const char *chord)
{
  g_auto (GStrv) names = g_strsplit (chord, "+", -1);

  release_keys ();
  for (char **name = names; *name != NULL; name++)
    set_key (XKeysymToKeycode (get_display (), XStringToKeysym (*name)), TRUE);
}

void
monkey_press_chord (const char *chord)
{
  g_test_message ("key %s", chord);
  hold_chord (chord);
  if (monkey_roll (8) == 0)
    monkey_idle (60);
  release_keys ();
}

static void
hold_modifiers (void)
{
  static const char *const chords[] = { "Shift_L", "Control_L", "Alt_L", "Control_L+Shift_L" };

  if (monkey_roll (5) == 0) {
    const char *chord = MONKEY_CHOOSE (chords);

    g_test_message ("hold %s", chord);
    hold_chord (chord);
  }
}

static void
point_at (const char *deed, GtkWidget *widget, GbVec pixels)
{
  graphene_point_t point = GRAPHENE_POINT_INIT ((float) pixels.x, (float) pixels.y);
  GtkNative *native = gtk_widget_get_native (widget);
  GbVec border;

  g_test_message ("%s %s at %.0f, %.0f", deed, gtk_widget_get_name (widget), pixels.x, pixels.y);
  if (!gtk_widget_compute_point (widget, GTK_WIDGET (native), &point, &point))
    return;
  gtk_native_get_surface_transform (native, &border.x, &border.y);
  XWarpPointer (get_display (), None, get_xid (native), 0, 0, 0, 0,
                (int) ((double) point.x + border.x), (int) ((double) point.y + border.y));
}

static guint
choose_button (void)
{
  return monkey_roll (6) > 0 ? GDK_BUTTON_PRIMARY : 1 + monkey_roll (N_BUTTONS);
}

void
monkey_click (GtkWidget *widget, GbVec point)
{
  guint button = choose_button ();
  int n_clicks = monkey_roll (6) == 0 ? 2 : 1;

  point_at ("click", widget, point);
  hold_modifiers ();
  for (int i = 0; i < n_clicks; i++) {
    set_button (button, TRUE);
    set_button (button, FALSE);
  }
  monkey_let_go ();
}

/* Some drags are left unfinished, for the next moves to interrupt. */
void
monkey_drag (GtkWidget *widget, GbVec point)
{
  int reach = monkey_roll (4) == 0 ? 300 : 40;

  point_at ("drag", widget, point);
  hold_modifiers ();
  set_button (choose_button (), TRUE);
  for (guint n_legs = 1 + monkey_roll (4); n_legs > 0; n_legs--) {
    int across = (int) monkey_roll (2 * (guint) reach) - reach;
    int down = (int) monkey_roll (2 * (guint) reach) - reach;

    XTestFakeRelativeMotionEvent (get_display (), across, down, CurrentTime);
    monkey_idle (monkey_roll (2) * 17);
  }
  if (monkey_roll (4) > 0)
    monkey_let_go ();
}

static gboolean
is_control (GtkWidget *widget)
{
  return gtk_widget_get_focusable (widget) || GTK_IS_BUTTON (widget) || GTK_IS_RANGE (widget)
         || GTK_IS_DRAWING_AREA (widget);
}

/* Closing and maximizing have moves of their own. An open popover takes the place of the rest. */
static gboolean
collect (GtkWidget *widget, gboolean (*is_wanted) (GtkWidget *widget), GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget)
      || GTK_IS_WINDOW_CONTROLS (widget))
    return FALSE;
  if (GTK_IS_POPOVER (widget))
    g_ptr_array_set_size (found, 0);
  if (is_wanted (widget) && gtk_widget_get_width (widget) > 0 && gtk_widget_get_height (widget) > 0)
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (collect (child, is_wanted, found))
      return TRUE;
  return GTK_IS_POPOVER (widget);
}

/* The window itself if it has none. */
static GtkWidget *
choose_widget (GtkWindow *window, gboolean (*is_wanted) (GtkWidget *widget))
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  collect (GTK_WIDGET (window), is_wanted, found);
  return found->len > 0 ? found->pdata[monkey_roll (found->len)] : GTK_WIDGET (window);
}

GbVec
monkey_choose_point (GtkWidget *widget)
{
  double x = monkey_roll (1 + (guint) gtk_widget_get_width (widget));

  return gb_vec (x, monkey_roll (1 + (guint) gtk_widget_get_height (widget)));
}

static GtkWidget *
choose_target (GtkWindow *window)
{
  return monkey_roll (6) == 0 ? GTK_WIDGET (window) : choose_widget (window, is_control);
}

static void
click (GtkWindow *window)
{
  GtkWidget *widget = choose_target (window);

  monkey_click (widget, monkey_choose_point (widget));
}

static void
drag (GtkWindow *window)
{
  GtkWidget *widget = choose_widget (window, is_control);

  /* With no window manager, GTK moves a window itself, and fails if that closes meanwhile. */
  if (gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW_HANDLE) == NULL && !GTK_IS_WINDOW (widget))
    monkey_drag (widget, monkey_choose_point (widget));
}

static void
hover (GtkWindow *window)
{
  GtkWidget *widget = choose_target (window);

  point_at ("hover", widget, monkey_choose_point (widget));
}

static void
scroll (GtkWindow *window)
{
  guint button = FIRST_WHEEL_BUTTON + monkey_roll (4);

  hover (window);
  hold_modifiers ();
  g_test_message ("scroll by button %u", button);
  for (guint n_notches = 1 + monkey_roll (8); n_notches > 0; n_notches--) {
    XTestFakeButtonEvent (get_display (), button, TRUE, CurrentTime);
    XTestFakeButtonEvent (get_display (), button, FALSE, CurrentTime);
  }
  release_keys ();
}

static void
press_key (GtkWindow *window)
{
  static const char *const chords[] = {
    "Return", "Return", "Escape", "space",     "Tab",    "Tab",  "Shift_L+Tab", "Up",
    "Down",   "Down",   "Left",   "Right",     "Home",   "End",  "Page_Up",     "Page_Down",
    "Delete", "Menu",   "F2",     "BackSpace", "Insert", "plus", "minus",       "period",
  };
  char character[] = {
    (char) (monkey_roll (3) > 0 ? 'a' + monkey_roll (26) : '0' + monkey_roll (10)), '\0'
  };

  monkey_press_chord (monkey_roll (4) > 0 ? MONKEY_CHOOSE (chords) : character);
}

static gboolean
is_field (GtkWidget *widget)
{
  return GTK_IS_TEXT (widget) && gtk_editable_get_editable (GTK_EDITABLE (widget));
}

static void
type_value (GtkWindow *window)
{
  static const char *const values[] = {
    "0",        "1",        "2",       "3",          "7.5",     "0.25",       "12",
    "45",       "90",       "-1",      "-0",         "1000",    "1e9",        "1e-320",
    "1e999",    "nan",      "inf",     "4294967296", "0x10",    "1,5",        "1/0",
    "2*3+1",    "+=1",      "*2",      "",           " ",       " A ",        "A",
    "B",        "Ball",     "ball",    "score",      "{score}", "{A",         "%s%n",
    "<b>&amp;", "\"'\\",    "a\tb\nc", "\x01",       "#ff8000", "red",        "..",
    "弹球",     "א\u200fב", "e\u0301", "\ufffe",     "space",   "OuterWalls", "0,0 1,0 1,1",
    "A > 1",
  };
  GtkWidget *field = choose_widget (window, is_field);
  g_autofree char *text =
    monkey_roll (60) > 0 ? g_strdup (MONKEY_CHOOSE (values)) : g_strnfill (3000, 'W');
  g_autofree char *escaped = g_strescape (text, NULL);

  if (!GTK_IS_TEXT (field))
    return;
  g_test_message ("type \"%.20s\" into %s", escaped,
                  gtk_widget_get_name (gtk_widget_get_parent (field)));

  /* Leaving one field may enter a value that takes the other away. */
  g_object_ref (field);
  if (gtk_widget_grab_focus (field) && gtk_widget_get_mapped (field))
    gtk_editable_set_text (GTK_EDITABLE (field), text);
  g_object_unref (field);
  if (monkey_roll (4) > 0)
    monkey_press_chord (monkey_roll (4) > 0 ? "Return" : "Tab");
}

const MonkeyMove monkey_hand_moves[] = {
  { 40, click },     { 8, drag },        { 4, hover }, { 6, scroll },
  { 26, press_key }, { 16, type_value }, { 0 },
};
