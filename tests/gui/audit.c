#include "audit.h"

#include "accessible-tree.h"
#include "model/language.h"

#define DISPLAY_WIDTH 1024
#define DISPLAY_HEIGHT 600

#define TABS_AT_A_TIME 20
#define MAX_TABS 200

static const char *current_place;

G_GNUC_PRINTF (1, 2)
static void
report (const char *format, ...)
{
  g_autofree char *fault = NULL;
  va_list arguments;

  va_start (arguments, format);
  fault = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_printerr ("%s: %s\n", current_place, fault);
  g_test_fail ();
}

static char *
describe (GtkWidget *widget)
{
  GString *path = g_string_new (NULL);

  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    g_string_append_printf (path, "/%s", gtk_widget_get_name (widget));
  return g_string_free (path, FALSE);
}

static void
add_mapped (GtkWidget *widget, GPtrArray *widgets)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  g_ptr_array_add (widgets, g_object_ref (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    add_mapped (child, widgets);
}

static GPtrArray *
list_mapped (GtkWidget *top)
{
  GPtrArray *widgets = g_ptr_array_new_with_free_func (g_object_unref);

  add_mapped (top, widgets);
  return widgets;
}

/* For want of a name, some versions of GTK give the widget's type. */
static gboolean
is_nameless (const GuiAccessible *node)
{
  return node->name != NULL && (*node->name == '\0' || g_type_from_name (node->name) != 0);
}

static gboolean
is_control (const GuiAccessible *node)
{
  static const char *const roles[] = {
    "button",       "check box", "check menu item", "combo box",       "entry",
    "list item",    "menu item", "page tab",        "progress bar",    "push button",
    "radio button", "slider",    "spin button",     "radio menu item", "switch",
    "table cell",   "text",      "toggle button",   "dialog",          "frame",
    NULL,
  };

  return node->role != NULL && g_strv_contains (roles, node->role);
}

static void
audit_names (const GuiAccessible *node, const char *parents)
{
  g_autofree char *path =
    g_strdup_printf ("%s/%s", parents, is_nameless (node) ? node->role : node->name);

  if (is_control (node) && is_nameless (node))
    report ("No name: %s (%s)", path, node->name);
  for (guint i = 0; i < node->children->len; i++)
    audit_names (node->children->pdata[i], path);
}

/* A popover with a list in it is as high as there is room for. */
static void
audit_size (GtkWidget *native)
{
  GtkRequisition size = { gtk_widget_get_width (native), gtk_widget_get_height (native) };

  if (GTK_IS_POPOVER (native))
    gtk_widget_get_preferred_size (native, &size, NULL);
  if (size.width > DISPLAY_WIDTH || size.height > DISPLAY_HEIGHT)
    report ("It takes %d × %d pixels", size.width, size.height);
}

static void
note_focus (GtkWindow *window, GParamSpec *spec, GPtrArray *stops)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (focus != NULL && (stops->len == 0 || stops->pdata[stops->len - 1] != focus))
    g_ptr_array_add (stops, g_object_ref (focus));
}

/* Whether the latest stop has been made before. */
static gboolean
has_come_round (GPtrArray *stops, guint *start)
{
  return stops->len > 0 && g_ptr_array_find (stops, stops->pdata[stops->len - 1], start)
         && *start < stops->len - 1;
}

/* Arrows move among the items of a list, or among buttons of which one is chosen. */
static gboolean
needs_tab (GtkWidget *widget, GtkWidget *native)
{
  if (!(GTK_IS_BUTTON (widget) || GTK_IS_TEXT (widget) || GTK_IS_TEXT_VIEW (widget)
        || GTK_IS_SCALE (widget) || GTK_IS_SWITCH (widget) || GTK_IS_DRAWING_AREA (widget))
      || !gtk_widget_get_focusable (widget) || !gtk_widget_is_sensitive (widget))
    return FALSE;
  for (; widget != native; widget = gtk_widget_get_parent (widget))
    if (!gtk_widget_get_can_focus (widget) || GTK_IS_LIST_VIEW (widget) || GTK_IS_FLOW_BOX (widget)
        || GTK_IS_SPIN_BUTTON (gtk_widget_get_parent (widget)) || GTK_IS_NATIVE (widget))
      return FALSE;
  return TRUE;
}

/* The ring may be on a widget that holds the one with the focus, as an entry holds its text. */
static GBytes *
record_look (GtkWidget *stop, GtkWidget *focus)
{
  GtkWidget *parent = gtk_widget_get_parent (stop);
  GtkWidget *holder = GTK_IS_TEXT_VIEW (stop) ? gtk_widget_get_parent (parent) : parent;
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (stop));
  g_autoptr (GdkPaintable) picture = gtk_widget_paintable_new (holder);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  gtk_window_set_focus (window, focus);
  gtk_window_set_focus_visible (window, TRUE);
  gui_settle ();
  gdk_paintable_snapshot (picture, snapshot, gtk_widget_get_width (holder),
                          gtk_widget_get_height (holder));
  node = gtk_snapshot_free_to_node (snapshot);
  return node != NULL ? gsk_render_node_serialize (node) : g_bytes_new (NULL, 0);
}

static gboolean
shows_focus (GtkWidget *stop)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (stop));
  g_autoptr (GtkWidget) former = g_object_ref (gtk_window_get_focus (window));
  g_autoptr (GBytes) with = record_look (stop, stop);
  g_autoptr (GBytes) without = record_look (stop, NULL);

  gtk_window_set_focus (window, former);
  return !g_bytes_equal (with, without);
}

/* Whether this is the first that the audit has heard of it. It takes the text. */
static gboolean
is_new (char *sort)
{
  static GHashTable *seen;

  if (seen == NULL)
    seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return g_hash_table_add (seen, sort);
}

static char *
name_style (GtkWidget *widget)
{
  g_auto (GStrv) classes = gtk_widget_get_css_classes (widget);

  return g_strjoin (" ", G_OBJECT_TYPE_NAME (gtk_widget_get_parent (widget)),
                    G_OBJECT_TYPE_NAME (widget), classes[0], NULL);
}

/* A lone control needs no ring, and a menu has a highlight. */
static void
audit_stop (GtkWidget *stop, gboolean needs_ring)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (stop, GTK_TYPE_VIEWPORT);
  g_autofree char *path = describe (stop);

  if (viewport != NULL && gtk_widget_get_native (viewport) == gtk_widget_get_native (stop)
      && !gtk_viewport_get_scroll_to_focus (GTK_VIEWPORT (viewport)))
    report ("The focus may be scrolled out of sight at %s", path);
  if (needs_ring && is_new (name_style (stop)) && !shows_focus (stop))
    report ("The focus does not show on %s", path);
}

static void
audit_round (GtkWidget *native, const char *key)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (native));
  g_autoptr (GPtrArray) stops = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) widgets = NULL;
  guint start = 0, n_tabs = 0, n_before;

  note_focus (window, NULL, stops);
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (note_focus), stops);
  do {
    n_before = stops->len;
    gui_send ("key --delay 0 --repeat %d %s", TABS_AT_A_TIME, key);
    n_tabs += TABS_AT_A_TIME;
  } while (!has_come_round (stops, &start) && stops->len > n_before && n_tabs < MAX_TABS);
  g_signal_handlers_disconnect_by_data (window, stops);
  if (n_tabs == MAX_TABS) {
    report ("%s does not come round in %d presses", key, MAX_TABS);
    return;
  }

  g_ptr_array_remove_range (stops, 0, start);
  widgets = list_mapped (native);
  for (guint i = 0; i < widgets->len; i++) {
    g_autofree char *path = describe (widgets->pdata[i]);

    if (g_ptr_array_find (stops, widgets->pdata[i], NULL))
      audit_stop (widgets->pdata[i], stops->len > 1 && !GTK_IS_POPOVER_MENU (native));
    else if (needs_tab (widgets->pdata[i], native))
      report ("%s misses %s", key, path);
  }
}

static void
take_screenshot (void)
{
  static guint n_taken;
  const char *folder = g_getenv ("GIZMOBALL_SCREENSHOTS");
  g_autofree char *path = NULL;

  if (folder == NULL)
    return;
  path = g_strdup_printf ("%s/%02u-%s.png", folder, ++n_taken, current_place);
  g_assert_true (
    g_spawn_sync (NULL, (char **) (const char *[]){ "import", "-window", "root", path, NULL }, NULL,
                  G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL));
}

/* Menu buttons whose parents are of one type open much the same thing, unless they have names. */
static char *
name_sort (GtkWidget *button)
{
  GtkWidget *parent = gtk_widget_get_parent (button);

  return g_strjoin ("-", G_OBJECT_TYPE_NAME (gtk_widget_get_parent (parent)),
                    G_OBJECT_TYPE_NAME (parent), gtk_widget_get_name (button), NULL);
}

static void
audit_menus (GtkWidget *native)
{
  g_autoptr (GPtrArray) widgets = list_mapped (native);

  for (guint i = 0; i < widgets->len; i++) {
    GtkWidget *button = widgets->pdata[i];
    g_autofree char *sort = NULL;

    if (!GTK_IS_MENU_BUTTON (button) || !gtk_widget_get_mapped (button)
        || !gtk_widget_is_sensitive (button))
      continue;
    sort = name_sort (button);
    if (!is_new (g_strdup (sort)))
      continue;
    gtk_widget_grab_focus (button);
    gui_settle ();
    gtk_menu_button_popup (GTK_MENU_BUTTON (button));
    audit_popover (native, sort);
  }
}

void
audit_untouched (gpointer native, const char *place)
{
  g_autoptr (GuiAccessible) application = NULL;

  current_place = place;
  g_test_message ("%s", place);
  gui_settle ();
  application = gui_accessible_read_tree ();
  take_screenshot ();
  g_assert_cmpuint (application->children->len, >, 0);
  audit_names (application, "");
  audit_size (native);
}

void
audit (gpointer native, const char *place)
{
  audit_untouched (native, place);
  audit_round (native, "Tab");

  /* The newest GTK lets Shift+Tab out of a popover that is not modal. */
  if (!GTK_IS_POPOVER (native) || gtk_popover_get_autohide (native))
    audit_round (native, "shift+Tab");
  if (GTK_IS_WINDOW (native))
    audit_menus (native);
}

void
audit_dialog (const char *place)
{
  audit (gui_enter_dialog (), place);
  gui_answer_dialog ("key Escape");
}

static GtkWidget *
find_popover (GtkWidget *window)
{
  g_autoptr (GPtrArray) widgets = list_mapped (window);

  for (guint i = widgets->len; i-- > 0;)
    if (GTK_IS_POPOVER (widgets->pdata[i]))
      return g_object_ref (widgets->pdata[i]);
  return NULL;
}

void
audit_popover (gpointer window, const char *place)
{
  g_autoptr (GtkWidget) popover = NULL;

  GUI_WAIT_UNTIL ((popover = find_popover (window)) != NULL);
  audit (popover, place);
  if (gtk_widget_get_focus_child (popover) == NULL)
    gtk_widget_child_focus (popover, GTK_DIR_TAB_FORWARD);
  gui_send ("key Escape");
  if (gtk_widget_get_mapped (popover)) {
    report ("Escape does not close it");
    gtk_popover_popdown (GTK_POPOVER (popover));
  }
}

void
audit_present (gpointer window)
{
  gtk_window_set_default_size (window, DISPLAY_WIDTH, DISPLAY_HEIGHT);
  gui_present (window);
}

GtkApplication *
audit_start (int *argc, char ***argv)
{
  gb_language_init ();
  gui_accessible_init ();
  return gui_start (argc, argv);
}
