#include "tools/toolbox.h"

#include "kinds/kinds.h"
#include "tools/snap.h"

struct _GbToolbox {
  GObject parent;

  GbDocument *document;
  char *tool_name;
  GbTool *tool;
  GbPointer pointer; /* where it last was */
  gboolean tool_is_editing;
};

G_DEFINE_FINAL_TYPE (GbToolbox, gb_toolbox, G_TYPE_OBJECT)

enum {
  PROP_TOOL = 1
};

static guint changed_signal, refused_signal;

static void
clear_feedback (GbFeedback *feedback)
{
  g_ptr_array_set_size (feedback->ghosts, 0);
  g_clear_error (&feedback->refusal);
  *feedback = (GbFeedback){ .ghosts = feedback->ghosts, .band = GB_BOX_EMPTY };
}

static void
drop_press (GbTool *tool)
{
  gboolean was_pressed = tool->pressed;

  tool->pressed = tool->dragged = FALSE;
  if (was_pressed && tool->class->finish != NULL)
    tool->class->finish (tool);
  clear_feedback (&tool->feedback);
}

char *
gb_toolbox_name_tool (const GbKind *kind, const GbPreset *preset)
{
  if (preset == NULL || preset == kind->presets)
    return g_strdup (kind->schema.tag);
  return g_strdup_printf ("%s-%d", kind->schema.tag, (int) (preset - kind->presets));
}

static const GbPreset *
find_preset (const GbKind *kind, const char *name)
{
  for (const GbPreset *preset = kind->presets; preset != NULL && preset->label != NULL; preset++) {
    g_autofree char *its_name = gb_toolbox_name_tool (kind, preset);

    if (g_str_equal (name, its_name))
      return preset;
  }
  return NULL;
}

static GbTool *
tool_new (GbDocument *document, const char *name)
{
  g_autofree char *tag = g_strndup (name, strcspn (name, "-"));
  const GbKind *kind = gb_kinds_find (tag);
  const GbToolClass *class = g_str_equal (name, "wire") ? &gb_wire_tool : &gb_select_tool;
  GbTool *tool;

  if (kind != NULL && kind->category != GB_CATEGORY_NONE)
    class = &gb_place_tool;
  tool = g_malloc0 (class->size);
  *tool = (GbTool){ class, document, kind, kind != NULL ? find_preset (kind, name) : NULL };
  tool->feedback.ghosts = g_ptr_array_new_with_free_func ((GDestroyNotify) gb_gizmo_unref);
  clear_feedback (&tool->feedback);
  return tool;
}

static void
tool_free (GbTool *tool)
{
  drop_press (tool);
  g_ptr_array_unref (tool->feedback.ghosts);
  g_free (tool);
}

static void
choose_tool (GbToolbox *self, const char *name)
{
  GbTool *previous = self->tool;

  g_free (self->tool_name);
  self->tool_name = g_strdup (name);
  self->tool = tool_new (self->document, name);
  g_clear_pointer (&previous, tool_free);
  g_signal_emit (self, changed_signal, 0);
}

static void
gb_toolbox_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_string (value, GB_TOOLBOX (object)->tool_name);
}

static void
gb_toolbox_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  choose_tool (GB_TOOLBOX (object), g_value_get_string (value));
}

static void
gb_toolbox_finalize (GObject *object)
{
  GbToolbox *self = GB_TOOLBOX (object);

  tool_free (self->tool);
  g_free (self->tool_name);
  g_object_unref (self->document);

  G_OBJECT_CLASS (gb_toolbox_parent_class)->finalize (object);
}

static void
gb_toolbox_class_init (GbToolboxClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = gb_toolbox_get_property;
  object_class->set_property = gb_toolbox_set_property;
  object_class->finalize = gb_toolbox_finalize;

  g_object_class_install_property (
    object_class, PROP_TOOL,
    g_param_spec_string ("tool", NULL, NULL, "select", G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  changed_signal = g_signal_new ("changed", GB_TYPE_TOOLBOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  refused_signal = g_signal_new ("refused", GB_TYPE_TOOLBOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
gb_toolbox_init (GbToolbox *self)
{
}

static void
on_document_changed (GbToolbox *self)
{
  if (!self->tool_is_editing)
    gb_toolbox_cancel (self);
}

GbToolbox *
gb_toolbox_new (GbDocument *document)
{
  GbToolbox *self = g_object_new (GB_TYPE_TOOLBOX, NULL);

  self->document = g_object_ref (document);
  choose_tool (self, "select");
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

const GbTool *
gb_toolbox_get_tool (GbToolbox *self)
{
  return self->tool;
}

static void
report (GbToolbox *self, const GError *error)
{
  if (error != NULL)
    g_signal_emit (self, refused_signal, 0, error->message);
}

void
gb_toolbox_press (GbToolbox *self, const GbPointer *pointer)
{
  GbTool *tool = self->tool;

  drop_press (tool);
  tool->pressed = TRUE;
  tool->press_point = pointer->point;
  if (tool->class->press != NULL)
    tool->class->press (tool, pointer);
  gb_toolbox_move (self, pointer);
}

void
gb_toolbox_move (GbToolbox *self, const GbPointer *pointer)
{
  GbTool *tool = self->tool;

  self->pointer = *pointer;
  if (tool->pressed && gb_vec_distance (pointer->point, tool->press_point) > pointer->reach)
    tool->dragged = TRUE;
  clear_feedback (&tool->feedback);
  self->tool_is_editing = TRUE;
  tool->class->move (tool, pointer);
  self->tool_is_editing = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

void
gb_toolbox_release (GbToolbox *self, const GbPointer *pointer)
{
  g_autoptr (GError) error = NULL;

  if (!self->tool->pressed)
    return;
  gb_toolbox_move (self, pointer);
  self->tool_is_editing = TRUE;
  self->tool->class->release (self->tool, pointer, &error);
  self->tool_is_editing = FALSE;
  gb_toolbox_cancel (self);
  report (self, error);
}

void
gb_toolbox_cancel (GbToolbox *self)
{
  drop_press (self->tool);
  g_signal_emit (self, changed_signal, 0);
}

void
gb_toolbox_escape (GbToolbox *self)
{
  if (self->tool->pressed)
    gb_toolbox_cancel (self);
  else if (self->tool->class != &gb_select_tool)
    g_object_set (self, "tool", "select", NULL);
  else
    gb_document_select_only (self->document, GB_ID_NONE);
}

void
gb_toolbox_rotate (GbToolbox *self)
{
  const GbIdSet *selection = gb_document_get_selection (self->document);
  g_autoptr (GError) error = NULL;

  if (self->tool->class->rotate != NULL) {
    self->tool->class->rotate (self->tool, &error);
    gb_toolbox_move (self, &self->pointer);
  } else if (gb_id_set_count (selection) > 0) {
    gb_document_rotate (self->document, selection, &error);
  }
  report (self, error);
}

void
gb_toolbox_nudge (GbToolbox *self, GbVec steps)
{
  g_autoptr (GPtrArray) gizmos = gb_document_list_carried (self->document);
  g_autoptr (GPtrArray) shifted =
    gb_snap_shift (gizmos, gb_vec_scale (steps, gb_snap_get_step (gizmos)));
  g_autoptr (GbChange) change = gb_snap_plan_move (self->document, shifted);
  g_autoptr (GError) error = NULL;

  gb_document_commit (self->document, change, &error);
  report (self, error);
}
