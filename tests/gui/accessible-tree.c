#include "accessible-tree.h"

#include "driver.h"

#define ACCESSIBLE "org.a11y.atspi.Accessible"
#define ROOT_PATH "/org/a11y/atspi/accessible/root"

/* Bits of AtspiStateType. */
#define FOCUSABLE (1U << 11)
#define FOCUSED (1U << 12)

typedef void (*ReplyFunc) (GuiAccessible *node, GVariant *reply);

typedef struct {
  GuiAccessible *node;
  ReplyFunc take;
} Question;

/* This process gives the answers too, so it must never block on one. */
static guint n_unanswered;
static GDBusConnection *bus;

static GDBusConnection *
connect_to (const char *address)
{
  g_autoptr (GError) error = NULL;
  GDBusConnection *connection = g_dbus_connection_new_for_address_sync (
    address,
    G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
    NULL, NULL, &error);

  g_assert_no_error (error);
  return connection;
}

/* The one bus serves GTK for both, since on the real session bus it would start the portals. */
void
gui_accessible_init (void)
{
  g_autoptr (GDBusConnection) session = connect_to (g_getenv ("DBUS_SESSION_BUS_ADDRESS"));
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) reply =
    g_dbus_connection_call_sync (session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                 "GetAddress", NULL, NULL, 0, G_MAXINT, NULL, &error);
  const char *address = NULL;

  g_assert_no_error (error);
  g_variant_get (reply, "(&s)", &address);
  bus = connect_to (address);
  g_setenv ("AT_SPI_BUS_ADDRESS", address, TRUE);
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", address, TRUE);
  g_setenv ("GTK_A11Y", "atspi", TRUE);
}

/* A widget may go while the tree is read, and then has no answer. */
static void
on_answered (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Question *question = data;
  g_autoptr (GVariant) reply = g_dbus_connection_call_finish (bus, result, NULL);

  if (reply != NULL)
    question->take (question->node, reply);
  n_unanswered--;
}

static void
ask (const char *owner, const char *path, const char *interface, const char *method,
     GVariant *arguments, Question question)
{
  n_unanswered++;
  g_dbus_connection_call (bus, owner, path, interface, method, arguments, NULL, 0, G_MAXINT, NULL,
                          on_answered, g_memdup2 (&question, sizeof question));
}

static void
take_role (GuiAccessible *node, GVariant *reply)
{
  g_variant_get (reply, "(s)", &node->role);
}

static void
take_name (GuiAccessible *node, GVariant *reply)
{
  g_autoptr (GVariant) name = NULL;

  g_variant_get (reply, "(v)", &name);
  node->name = g_variant_dup_string (name, NULL);
}

static void
take_state (GuiAccessible *node, GVariant *reply)
{
  g_autoptr (GVariant) words = g_variant_get_child_value (reply, 0);
  guint32 first = 0;

  g_variant_get_child (words, 0, "u", &first);
  node->is_focusable = (first & FOCUSABLE) != 0;
  node->is_focused = (first & FOCUSED) != 0;
}

static GuiAccessible *
new_node (void)
{
  GuiAccessible *node = g_new0 (GuiAccessible, 1);

  node->children = g_ptr_array_new_with_free_func ((GDestroyNotify) gui_accessible_free);
  return node;
}

static void
take_children (GuiAccessible *node, GVariant *reply)
{
  g_autoptr (GVariantIter) children = NULL;
  const char *owner = NULL, *path = NULL;

  g_variant_get (reply, "(a(so))", &children);
  while (g_variant_iter_next (children, "(&s&o)", &owner, &path)) {
    GuiAccessible *child = new_node ();

    g_ptr_array_add (node->children, child);
    ask (owner, path, ACCESSIBLE, "GetRoleName", NULL, (Question){ child, take_role });
    ask (owner, path, ACCESSIBLE, "GetState", NULL, (Question){ child, take_state });
    ask (owner, path, "org.freedesktop.DBus.Properties", "Get",
         g_variant_new ("(ss)", ACCESSIBLE, "Name"), (Question){ child, take_name });
    ask (owner, path, ACCESSIBLE, "GetChildren", NULL, (Question){ child, take_children });
  }
}

/* The test has the bus to itself, so the desktop's one application is this. */
static GuiAccessible *
read_application (void)
{
  g_autoptr (GuiAccessible) desktop = new_node ();

  ask ("org.a11y.atspi.Registry", ROOT_PATH, ACCESSIBLE, "GetChildren", NULL,
       (Question){ desktop, take_children });
  GUI_WAIT_UNTIL (n_unanswered == 0);
  return desktop->children->len > 0 ? g_ptr_array_steal_index (desktop->children, 0) : NULL;
}

GuiAccessible *
gui_accessible_read_tree (void)
{
  GuiAccessible *application;

  GUI_WAIT_UNTIL ((application = read_application ()) != NULL);
  return application;
}

void
gui_accessible_free (GuiAccessible *node)
{
  g_free (node->role);
  g_free (node->name);
  g_ptr_array_unref (node->children);
  g_free (node);
}

const GuiAccessible *
gui_accessible_find_focus (const GuiAccessible *node)
{
  const GuiAccessible *found = NULL;

  for (guint i = 0; i < node->children->len && found == NULL; i++)
    found = gui_accessible_find_focus (node->children->pdata[i]);
  return found == NULL && node->is_focused ? node : found;
}
