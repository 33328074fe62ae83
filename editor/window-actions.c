/* The window's commands, and when each is available. */
#include "canvas/key-dialog.h"
#include "edit/groups.h"
#include "panels/resource-dialog.h"
#include "window-private.h"

#include <glib/gi18n.h>

typedef struct {
  const char *name;
  GbEditorStep run;
  gboolean (*is_available) (GbEditorWindow *self); /* always, if NULL */
  gboolean joins_drag; /* a drag in progress is the command's to deal with */
} Command;

static const GbIdSet *
get_selection (GbEditorWindow *self)
{
  return gb_document_get_selection (self->document);
}

static gboolean
is_building (GbEditorWindow *self)
{
  return self->play_view == NULL;
}

static gboolean
can_undo (GbEditorWindow *self)
{
  return is_building (self) && gb_document_can_undo (self->document);
}

static gboolean
can_redo (GbEditorWindow *self)
{
  return is_building (self) && gb_document_can_redo (self->document);
}

static gboolean
can_revert (GbEditorWindow *self)
{
  return self->path != NULL && gb_document_is_modified (self->document);
}

static gboolean
has_selection (GbEditorWindow *self)
{
  return is_building (self) && gb_id_set_count (get_selection (self)) > 0;
}

static gboolean
has_gizmo_selected (GbEditorWindow *self)
{
  const GbRecord *only = gb_board_get (gb_document_get_board (self->document),
                                       gb_id_set_get_single (get_selection (self)));

  return has_selection (self) && gb_record_as_wire (only) == NULL;
}

static gboolean
has_one_gizmo_selected (GbEditorWindow *self)
{
  return has_gizmo_selected (self) && gb_id_set_count (get_selection (self)) == 1;
}

static void
undo (GbEditorWindow *self)
{
  gb_document_undo (self->document);
}

static void
redo (GbEditorWindow *self)
{
  gb_document_redo (self->document);
}

static void
select_all (GbEditorWindow *self)
{
  gb_document_select_all (self->document);
}

static void
rotate (GbEditorWindow *self)
{
  gb_toolbox_rotate (self->toolbox);
}

static void
edit_selection (GbEditorWindow *self, gboolean (*edit) (GbDocument *, const GbIdSet *, GError **))
{
  g_autoptr (GError) error = NULL;

  if (!edit (self->document, get_selection (self), &error))
    gb_canvas_show_refusal (self->canvas, error->message);
}

static void
delete_selection (GbEditorWindow *self)
{
  edit_selection (self, gb_document_delete);
}

static void
group (GbEditorWindow *self)
{
  edit_selection (self, gb_document_group);
}

static void
ungroup (GbEditorWindow *self)
{
  edit_selection (self, gb_document_ungroup);
}

static void
add_list (GbEditorWindow *self)
{
  g_autoptr (GError) error = NULL;

  if (!gb_document_add_list (self->document, gb_id_set_get_single (get_selection (self)), &error))
    gb_canvas_show_refusal (self->canvas, error->message);
}

static void
show_resources (GbEditorWindow *self)
{
  gb_resource_dialog_show (GTK_WINDOW (self), self->document);
}

static void
clear (GbEditorWindow *self)
{
  gb_document_clear (self->document);
}

static void
on_key_chosen (GtkWidget *window, GbKey key)
{
  GbEditorWindow *self = GB_EDITOR_WINDOW (window);
  g_autoptr (GError) error = NULL;

  if (!gb_document_bind_key (self->document, key, get_selection (self), &error))
    gb_canvas_show_refusal (self->canvas, error->message);
}

static void
bind_key (GbEditorWindow *self)
{
  gb_key_dialog_ask (
    GTK_WIDGET (self),
    _ ("It will trigger the selection in Play. A flipper stays up for as long as the key is held."),
    on_key_chosen);
}

static void
switch_mode (GbEditorWindow *self)
{
  gb_editor_window_set_playing (self, is_building (self));
}

static void
escape (GbEditorWindow *self)
{
  if (is_building (self))
    gb_toolbox_escape (self->toolbox);
  else
    switch_mode (self);
}

static const Command commands[] = {
  { "new", gb_editor_window_ask_new },
  { "open", gb_editor_window_ask_open },
  { "save", gb_editor_window_save },
  { "save-as", gb_editor_window_save_as },
  { "revert", gb_editor_window_ask_revert, can_revert },
  { "undo", undo, can_undo, .joins_drag = TRUE },
  { "redo", redo, can_redo },
  { "select-all", select_all, is_building },
  { "rotate", rotate, is_building, .joins_drag = TRUE },
  { "delete", delete_selection, has_selection },
  { "clear", clear, is_building },
  { "bind-key", bind_key, has_gizmo_selected },
  { "group", group, has_gizmo_selected },
  { "ungroup", ungroup, has_gizmo_selected },
  { "add-list", add_list, has_one_gizmo_selected },
  { "resources", show_resources, is_building },
  { "switch-mode", switch_mode },
  { "escape", escape, .joins_drag = TRUE },
  { 0 },
};

static void
on_activate (GAction *action, GVariant *parameter, GbEditorWindow *self)
{
  const Command *command = commands;

  while (!g_str_equal (command->name, g_action_get_name (action)))
    command++;
  if (command->joins_drag)
    gb_editor_window_focus_board (self);
  else
    gb_editor_window_settle (self);
  command->run (self);
}

void
gb_editor_window_add_actions (GbEditorWindow *self)
{
  for (const Command *command = commands; command->name != NULL; command++) {
    g_autoptr (GSimpleAction) action = g_simple_action_new (command->name, NULL);

    g_signal_connect (action, "activate", G_CALLBACK (on_activate), self);
    g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
  }
}

void
gb_editor_window_update_actions (GbEditorWindow *self)
{
  for (const Command *command = commands; command->name != NULL; command++)
    if (command->is_available != NULL)
      g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), command->name)),
        command->is_available (self));
}
