/* Lays the sections of commands out as menus. */
#include "menus.h"

#include "command.h"
#include "files/recent.h"

#include <glib/gi18n.h>

#define MAX_SECTIONS 5

/* Some sections, in a submenu if it has a label. One that does not continue a group starts one. */
typedef struct {
  const char *label;
  GbMenuSection sections[MAX_SECTIONS];
  gboolean continues_group;
} Entry;

static const Entry main_menu[] = {
  { NULL, { GB_MENU_OPEN } },
  { NULL, { GB_MENU_SAVE } },
  { N_ ("E_xport"), { GB_MENU_EXPORT }, TRUE },
  { N_ ("_Edit"), { GB_MENU_HISTORY, GB_MENU_CLIPBOARD, GB_MENU_WIRING, GB_MENU_BOARD } },
  { N_ ("Se_lect"), { GB_MENU_SELECT, GB_MENU_GROUP }, TRUE },
  { N_ ("_Arrange"), { GB_MENU_TRANSFORM, GB_MENU_ORDER }, TRUE },
  { N_ ("Ali_gn"), { GB_MENU_ALIGN }, TRUE },
  { N_ ("_Tools"), { GB_MENU_TOOLS, GB_MENU_SNAP }, TRUE },
  { N_ ("_View"), { GB_MENU_ZOOM, GB_MENU_OVERLAYS, GB_MENU_PANES }, TRUE },
  { N_ ("_Play and Test"), { GB_MENU_PLAY, GB_MENU_REPLAY, GB_MENU_ANALYSIS }, TRUE },
  { NULL, { GB_MENU_HELP } },
};

static const Entry context_menu[] = {
  { NULL, { GB_MENU_CLIPBOARD } },
  { NULL, { GB_MENU_TRANSFORM } },
  { NULL, { GB_MENU_WIRING, GB_MENU_GROUP } },
  { N_ ("Ali_gn"), { GB_MENU_ALIGN } },
  { N_ ("_Arrange"), { GB_MENU_ORDER }, TRUE },
  { N_ ("Se_lect"), { GB_MENU_SELECT }, TRUE },
};

static const Entry open_menu[] = {
  { NULL, { GB_MENU_RECENT } },
};

/* A section that is not here continues the one before. */
static const char *const topics[GB_N_MENUS] = {
  [GB_MENU_NONE] = N_ ("Other"),       [GB_MENU_OPEN] = N_ ("Files"),
  [GB_MENU_HISTORY] = N_ ("Editing"),  [GB_MENU_ALIGN] = N_ ("Arranging"),
  [GB_MENU_SELECT] = N_ ("Selecting"), [GB_MENU_TOOLS] = N_ ("Tools"),
  [GB_MENU_ZOOM] = N_ ("View"),        [GB_MENU_PAGES] = N_ ("Side Pages"),
  [GB_MENU_BOARD] = N_ ("Board"),      [GB_MENU_PLAY] = N_ ("Playing"),
  [GB_MENU_ANALYSIS] = N_ ("Testing"), [GB_MENU_HELP] = N_ ("General"),
};

const char *
gb_menu_get_topic (GbMenuSection section)
{
  while (topics[section] == NULL)
    section--;
  return _ (topics[section]);
}

/* With a workbench, only the commands that are available on it. */
static void
append_commands (GMenu *menu, GbMenuSection section, GbWorkbench *bench)
{
  for (const GbEditorCommand *const *each = gb_areas_get_commands (); *each != NULL; each++) {
    if ((*each)->section != section || (bench != NULL && !gb_command_is_available (*each, bench)))
      continue;

    g_autofree char *action = gb_command_dup_action (*each);
    g_autofree char *accelerator = gb_command_dup_accelerator (*each);
    g_autoptr (GMenuItem) item = g_menu_item_new (Q_ ((*each)->label), action);

    if (accelerator != NULL)
      g_menu_item_set_attribute (item, "accel", "s", accelerator);
    g_menu_append_item (menu, item);
  }
}

static gboolean
is_empty (GMenu *menu)
{
  return g_menu_model_get_n_items (G_MENU_MODEL (menu)) == 0;
}

static void
append_submenu (GMenu *group, const Entry *entry, GbWorkbench *bench)
{
  g_autoptr (GMenu) submenu = g_menu_new ();

  for (const GbMenuSection *section = entry->sections; *section != GB_MENU_NONE; section++) {
    g_autoptr (GMenu) commands = g_menu_new ();

    append_commands (commands, *section, bench);
    if (!is_empty (commands))
      g_menu_append_section (submenu, NULL, G_MENU_MODEL (commands));
  }
  if (!is_empty (submenu))
    g_menu_append_submenu (group, _ (entry->label), G_MENU_MODEL (submenu));
}

static GMenuModel *
new_menu (const Entry *entries, gsize n_entries, GbWorkbench *bench)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) group = NULL;

  for (const Entry *entry = entries; entry < entries + n_entries; entry++) {
    if (!entry->continues_group) {
      g_clear_object (&group);
      group = g_menu_new ();
      g_menu_append_section (menu, NULL, G_MENU_MODEL (group));
    }
    if (entry->label != NULL)
      append_submenu (group, entry, bench);
    else
      for (const GbMenuSection *section = entry->sections; *section != GB_MENU_NONE; section++)
        append_commands (group, *section, bench);
  }
  return G_MENU_MODEL (menu);
}

GMenuModel *
gb_main_menu_new (void)
{
  return new_menu (main_menu, G_N_ELEMENTS (main_menu), NULL);
}

GMenuModel *
gb_open_menu_new (void)
{
  GMenuModel *menu = new_menu (open_menu, G_N_ELEMENTS (open_menu), NULL);
  g_autoptr (GMenuModel) recent = gb_recent_menu_new ();

  g_menu_prepend_section (G_MENU (menu), NULL, recent);
  return menu;
}

GMenuModel *
gb_workbench_new_context_menu (GbWorkbench *bench)
{
  gb_workbench_update_commands (bench);
  return new_menu (context_menu, G_N_ELEMENTS (context_menu), bench);
}
