#include "panels/stamp-shelf.h"

#include "area.h"
#include "panels/context-menu.h"
#include "panels/labels.h"
#include "panels/rename-popover.h"
#include "panels/stamp-picture.h"
#include "panels/tiles.h"
#include "widgets/dialogs/dialogs.h"

#include <glib/gi18n.h>

struct _GbStampShelf {
  GtkBox parent;

  GtkGrid *tiles;
  GtkWidget *hint;
  char *chosen; /* the id of the stamp that the menu or a key is for */
};

G_DEFINE_FINAL_TYPE (GbStampShelf, gb_stamp_shelf, GTK_TYPE_BOX)

static guint restocked_signal;

static void
restock (GbStampShelf *self)
{
  GbStamps *stamps = gb_stamps_get_default ();
  gboolean has_own = FALSE;
  GtkWidget *old;

  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->tiles))) != NULL)
    gtk_grid_remove (self->tiles, old);
  for (guint i = 0; i < gb_stamps_count (stamps); i++) {
    const GbStamp *stamp = gb_stamps_get (stamps, i);
    g_autofree char *tool = g_strconcat (GB_STAMP_TOOL_PREFIX, stamp->id, NULL);
    const char *help = stamp->is_shipped ? stamp->description : _ ("Your own stamp");

    gb_tiles_add (self->tiles, gb_tile_make_draggable (gb_tile_new (
                                 tool, gb_stamp_picture_new (stamp), stamp->name, help)));
    has_own |= !stamp->is_shipped;
  }
  gtk_widget_set_visible (self->hint, !has_own);
  g_signal_emit (self, restocked_signal, 0);
}

/* That of the tile with the focus, if it is the user's own. */
static const GbStamp *
choose_stamp (GbStampShelf *self)
{
  GtkWidget *tile = gtk_widget_get_focus_child (GTK_WIDGET (self->tiles));
  const GbStamp *stamp;

  if (tile != NULL) {
    g_free (self->chosen);
    self->chosen = g_strdup (gtk_widget_get_name (tile) + strlen (GB_STAMP_TOOL_PREFIX));
  }
  stamp = self->chosen != NULL ? gb_stamps_find (gb_stamps_get_default (), self->chosen) : NULL;
  return stamp != NULL && !stamp->is_shipped ? stamp : NULL;
}

static GMenuModel *
offer_menu (GtkWidget *widget, GtkWidget *tile)
{
  GMenu *menu;

  gtk_widget_grab_focus (tile);
  if (choose_stamp (GB_STAMP_SHELF (widget)) == NULL)
    return NULL;
  menu = g_menu_new ();
  g_menu_append (menu, _ ("Rename…"), "stamps.rename");
  g_menu_append (menu, _ ("Delete…"), "stamps.delete");
  return G_MENU_MODEL (menu);
}

static gboolean
rename_chosen (GtkWidget *widget, const char *name, GError **error)
{
  return gb_stamps_rename (gb_stamps_get_default (), GB_STAMP_SHELF (widget)->chosen, name, error);
}

static void
on_rename (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GbStampShelf *self = GB_STAMP_SHELF (widget);
  const GbStamp *stamp = choose_stamp (self);
  GtkWidget *tile = gtk_widget_get_focus_child (GTK_WIDGET (self->tiles));

  if (stamp != NULL)
    gb_rename_popover_open (widget, tile != NULL ? tile : widget, stamp->name, rename_chosen);
}

static void
on_delete_confirmed (GbStampShelf *self)
{
  g_autoptr (GError) error = NULL;

  gb_stamps_delete (gb_stamps_get_default (), self->chosen, &error);
  gb_workbench_refuse (gb_workbench_find (GTK_WIDGET (self)), error);
}

static void
on_delete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const GbStamp *stamp = choose_stamp (GB_STAMP_SHELF (widget));
  g_autofree char *heading = NULL;
  AdwMessageDialog *dialog;

  if (stamp == NULL)
    return;
  heading = g_strdup_printf (_ ("Delete the Stamp “%s”?"), stamp->name);
  dialog = gb_dialog_new_question (
    GTK_WINDOW (gtk_widget_get_root (widget)), heading,
    _ ("This cannot be undone. Boards that it was stamped on stay as they are."), _ ("_Cancel"));
  gb_dialog_add_answer (dialog, "delete", _ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (dialog, "response::delete", G_CALLBACK (on_delete_confirmed), widget,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
gb_stamp_shelf_finalize (GObject *object)
{
  g_free (GB_STAMP_SHELF (object)->chosen);

  G_OBJECT_CLASS (gb_stamp_shelf_parent_class)->finalize (object);
}

static void
gb_stamp_shelf_class_init (GbStampShelfClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = gb_stamp_shelf_finalize;
  restocked_signal = g_signal_new ("restocked", GB_TYPE_STAMP_SHELF, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "stamps.rename", NULL, on_rename);
  gtk_widget_class_install_action (widget_class, "stamps.delete", NULL, on_delete);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F2, 0, "stamps.rename", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "stamps.delete", NULL);
}

static void
gb_stamp_shelf_init (GbStampShelf *self)
{
  self->tiles = gb_tiles_new ();
  self->hint =
    gb_paragraph_new (_ ("To make your own, select some gizmos and choose Save as Stamp"), "note");
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), 6);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->tiles));
  gtk_box_append (GTK_BOX (self), self->hint);
  gb_context_menu_attach (GTK_WIDGET (self), GTK_WIDGET (self->tiles), offer_menu);
  g_signal_connect_object (gb_stamps_get_default (), "changed", G_CALLBACK (restock), self,
                           G_CONNECT_SWAPPED);
  restock (self);
}

GtkGrid *
gb_stamp_shelf_get_tiles (GbStampShelf *self)
{
  return self->tiles;
}
