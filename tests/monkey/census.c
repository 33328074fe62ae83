/* LeakSanitizer misses an object that has a signal handler, since GObject's table leads to it. */
#include "monkey.h"

#define PATIENCE_SECONDS 10

static GHashTable *alive;
static GThread *main_thread;

static void
on_finalized (gpointer object)
{
  g_assert_true (g_thread_self () == main_thread);
  g_hash_table_remove (alive, object);
}

void
monkey_start_census (void)
{
  alive = g_hash_table_new (NULL, NULL);
  main_thread = g_thread_self ();
}

/* Data is freed when its object is finalized, whereas a weak reference ends on disposal. */
void
monkey_track (gpointer object)
{
  if (g_hash_table_add (alive, object))
    g_object_set_data_full (object, "census", object, on_finalized);
}

static gboolean
is_ours (gpointer object)
{
  static const char *const lasting[] = { "GbPads", "GbStamps", NULL };
  const char *type = G_OBJECT_TYPE_NAME (object);

  return g_str_has_prefix (type, "Gb") && !g_strv_contains (lasting, type);
}

MONKEY_STAND_IN (gpointer, g_object_new, (GType type, const char *first_property, ...))
{
  va_list arguments;
  GObject *object;

  va_start (arguments, first_property);
  object = g_object_new_valist (type, first_property, arguments);
  va_end (arguments);
  if (g_thread_self () == main_thread && is_ours (object))
    monkey_track (object);
  return object;
}

/* Those that a template makes do not pass through the function above. */
static void
track_within (GtkWidget *widget)
{
  if (GTK_IS_WINDOW (widget) || is_ours (widget))
    monkey_track (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    track_within (child);
}

void
monkey_track_widgets (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *each = windows; each != NULL; each = each->next)
    track_within (each->data);
}

static guint
list_alive (GType type, GString *names)
{
  g_autoptr (GList) objects = g_hash_table_get_keys (alive);
  guint n_objects = 0;

  g_string_truncate (names, 0);
  for (GList *each = objects; each != NULL; each = each->next)
    if (G_TYPE_CHECK_INSTANCE_TYPE (each->data, type)) {
      g_string_append_printf (names, " %s", G_OBJECT_TYPE_NAME (each->data));
      n_objects++;
    }
  return n_objects;
}

void
monkey_await_at_most (GType type, guint n_objects)
{
  gint64 end = g_get_monotonic_time () + PATIENCE_SECONDS * G_TIME_SPAN_SECOND;
  g_autoptr (GString) names = g_string_new (NULL);

  while (list_alive (type, names) > n_objects) {
    if (g_get_monotonic_time () > end)
      g_error ("No more than %u of these should be left:%s", n_objects, names->str);
    monkey_idle (10);
  }
}
