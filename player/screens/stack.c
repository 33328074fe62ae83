#include "screens/stack.h"

#include "widgets/appearance.h"

struct _GbScreenStack {
  GtkWidget parent;

  /* From each covered screen to the widget that had its focus, with a reference. */
  GHashTable *focus_widgets;
};

G_DEFINE_FINAL_TYPE (GbScreenStack, gb_screen_stack, GTK_TYPE_WIDGET)

static guint changed_signal;

GbScreen *
gb_screen_stack_get_top (GbScreenStack *self)
{
  return GB_SCREEN (gtk_widget_get_last_child (GTK_WIDGET (self)));
}

GbScreen *
gb_screen_stack_find (GbScreenStack *self, GType type)
{
  GtkWidget *screen = gtk_widget_get_last_child (GTK_WIDGET (self));

  while (screen != NULL && !G_TYPE_CHECK_INSTANCE_TYPE (screen, type))
    screen = gtk_widget_get_prev_sibling (screen);
  return GB_SCREEN (screen);
}

static void
set_on_top (GbScreen *screen, gboolean on_top)
{
  gtk_widget_set_can_focus (GTK_WIDGET (screen), on_top);
  gtk_widget_set_can_target (GTK_WIDGET (screen), on_top);
  gtk_accessible_update_state (GTK_ACCESSIBLE (screen), GTK_ACCESSIBLE_STATE_HIDDEN, !on_top, -1);
  if (GB_SCREEN_GET_CLASS (screen)->set_on_top != NULL)
    GB_SCREEN_GET_CLASS (screen)->set_on_top (screen, on_top);
}

static void
cover_top (GbScreenStack *self)
{
  GbScreen *top = gb_screen_stack_get_top (self);
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = gtk_root_get_focus (window);

  if (top == NULL || !gtk_widget_get_can_focus (GTK_WIDGET (top)))
    return;
  if (focus != NULL && gtk_widget_get_mapped (focus))
    g_hash_table_insert (self->focus_widgets, top, g_object_ref (focus));

  /* In this order, a game has stopped before it hears that its keys are released. */
  set_on_top (top, FALSE);
  gtk_root_set_focus (window, NULL);
}

static void
uncover_top (GbScreenStack *self)
{
  GtkWidget *top = gtk_widget_get_last_child (GTK_WIDGET (self));
  GtkWidget *focus = g_hash_table_lookup (self->focus_widgets, top);
  gboolean shows = TRUE;

  for (GtkWidget *screen = top; screen != NULL; screen = gtk_widget_get_prev_sibling (screen)) {
    gtk_widget_set_visible (screen, shows);
    shows = shows && GB_SCREEN_GET_CLASS (screen)->style == GB_SCREEN_SHEET;
  }
  if (gb_appearance_get_theme ()->is_lively)
    gtk_widget_add_css_class (top, "lively");
  else
    gtk_widget_remove_css_class (top, "lively");
  set_on_top (GB_SCREEN (top), TRUE);
  if (focus == NULL || !gtk_widget_is_ancestor (focus, top) || !gtk_widget_is_visible (focus)
      || !gtk_widget_grab_focus (focus))
    gtk_widget_grab_focus (top);
  g_hash_table_remove (self->focus_widgets, top);
  g_signal_emit (self, changed_signal, 0);
}

static void
remove_above (GbScreenStack *self, GbScreen *kept)
{
  GbScreen *top;

  while ((top = gb_screen_stack_get_top (self)) != kept) {
    g_hash_table_remove (self->focus_widgets, top);
    gtk_widget_unparent (GTK_WIDGET (top));
  }
}

void
gb_screen_stack_replace_above (GbScreenStack *self, GbScreen *beneath, GbScreen *screen)
{
  static const char *const style_classes[] = {
    [GB_SCREEN_PAGE] = "page", [GB_SCREEN_SHEET] = "sheet", [GB_SCREEN_GAME] = "game"
  };

  cover_top (self);
  remove_above (self, beneath);
  gtk_widget_add_css_class (GTK_WIDGET (screen),
                            style_classes[GB_SCREEN_GET_CLASS (screen)->style]);
  gtk_widget_set_parent (GTK_WIDGET (screen), GTK_WIDGET (self));
  uncover_top (self);
}

void
gb_screen_stack_push (GbScreenStack *self, GbScreen *screen)
{
  gb_screen_stack_replace_above (self, gb_screen_stack_get_top (self), screen);
}

void
gb_screen_stack_pop_to (GbScreenStack *self, GbScreen *screen)
{
  if (screen == gb_screen_stack_get_top (self))
    return;
  cover_top (self);
  remove_above (self, screen);
  uncover_top (self);
}

static void
gb_screen_stack_dispose (GObject *object)
{
  remove_above (GB_SCREEN_STACK (object), NULL);
  G_OBJECT_CLASS (gb_screen_stack_parent_class)->dispose (object);
}

static void
gb_screen_stack_finalize (GObject *object)
{
  g_hash_table_unref (GB_SCREEN_STACK (object)->focus_widgets);
  G_OBJECT_CLASS (gb_screen_stack_parent_class)->finalize (object);
}

static void
gb_screen_stack_class_init (GbScreenStackClass *class)
{
  G_OBJECT_CLASS (class)->dispose = gb_screen_stack_dispose;
  G_OBJECT_CLASS (class)->finalize = gb_screen_stack_finalize;
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (class), GTK_TYPE_BIN_LAYOUT);
  changed_signal = g_signal_new ("changed", GB_TYPE_SCREEN_STACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
gb_screen_stack_init (GbScreenStack *self)
{
  self->focus_widgets = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}
