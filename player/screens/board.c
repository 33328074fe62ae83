#include "screens/board.h"

#include "library/scores.h"
#include "library/shelf.h"
#include "widgets/score-bar.h"

#include <glib/gi18n.h>

/* The description has the room that a table of scores leaves. */
#define FEW_LINES 5
#define MANY_LINES 18
#define TABLE_PIXELS 250

struct _GbBoardScreen {
  GbScreen parent;

  GtkPicture *picture;
  GtkLabel *title, *description, *no_scores;
  GtkScrolledWindow *table;
  GtkBox *rows;
  GtkButton *play, *edit;
  GtkWidget *scores_heading, *remove;

  GbListing *listing;
  guint place;
};

G_DEFINE_FINAL_TYPE (GbBoardScreen, gb_board_screen, GB_TYPE_SCREEN)

static void
set_cell (GtkBuilder *builder, const char *name, const char *text)
{
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, name)), text);
}

static void
append_row (GbBoardScreen *self, const GbScore *score, guint place)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/gizmoball/score-row.ui");
  GtkWidget *row = GTK_WIDGET (gtk_builder_get_object (builder, "row"));
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (score->time);
  g_autofree char *date = g_date_time_format (time, "%x");
  g_autofree char *number = g_strdup_printf ("%u", place);
  g_autofree char *points = gb_points_to_string (score->points);
  g_autofree char *label =
    /* Translators: a player’s initials, and a number of points. */
    g_strdup_printf (_ ("Watch the replay in which %s scored %s"), score->initials, points);

  set_cell (builder, "place", number);
  set_cell (builder, "initials", score->initials);
  set_cell (builder, "points", points);
  set_cell (builder, "date", date);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "(^ay^ay)", score->replay_path,
                                    gb_listing_get_path (self->listing));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.watch");
  if (place == self->place)
    gtk_widget_add_css_class (row, "latest");
  gtk_box_append (self->rows, row);
}

static void
show_scores (GbBoardScreen *self, const char *hash)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GbScores) scores = hash != NULL ? gb_scores_read (hash, &error) : NULL;
  gboolean keeps_score = gb_listing_keeps_score (self->listing);
  GtkWidget *row;

  while ((row = gtk_widget_get_first_child (GTK_WIDGET (self->rows))) != NULL)
    gtk_box_remove (self->rows, row);
  for (guint i = 0; scores != NULL && i < scores->len; i++)
    append_row (self, scores->pdata[i], i + 1);
  if (error != NULL)
    gtk_label_set_text (self->no_scores, error->message);
  gtk_widget_set_visible (self->scores_heading, keeps_score);
  gtk_widget_set_visible (GTK_WIDGET (self->no_scores),
                          keeps_score && (scores == NULL || scores->len == 0));
  gtk_label_set_lines (self->description, keeps_score ? FEW_LINES : MANY_LINES);
  gtk_scrolled_window_set_min_content_height (self->table, keeps_score ? TABLE_PIXELS : 0);
}

static void
show_listing (GbBoardScreen *self)
{
  gtk_picture_set_paintable (self->picture, gb_listing_get_picture (self->listing));
  gtk_label_set_text (self->title, gb_listing_get_name (self->listing));
  gtk_label_set_text (self->description, gb_listing_get_description (self->listing));
  show_scores (self, gb_listing_get_hash (self->listing));
}

static void
on_remove (GbBoardScreen *self)
{
  gb_shelf_remove (gb_listing_get_path (self->listing));
  gb_screen_close (GB_SCREEN (self));
}

static void
gb_board_screen_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gb_board_screen_parent_class)->map (widget);
  gb_listing_refresh (GB_BOARD_SCREEN (widget)->listing, gtk_widget_get_scale_factor (widget));
}

static gboolean
gb_board_screen_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GB_BOARD_SCREEN (widget)->play));
}

static void
gb_board_screen_finalize (GObject *object)
{
  g_object_unref (GB_BOARD_SCREEN (object)->listing);
  G_OBJECT_CLASS (gb_board_screen_parent_class)->finalize (object);
}

static void
gb_board_screen_class_init (GbBoardScreenClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = gb_board_screen_finalize;
  widget_class->map = gb_board_screen_map;
  widget_class->grab_focus = gb_board_screen_grab_focus;
  GB_SCREEN_CLASS (class)->style = GB_SCREEN_SHEET;

  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/board-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, GbBoardScreen, picture);
  gtk_widget_class_bind_template_child (widget_class, GbBoardScreen, title);
  gtk_widget_class_bind_template_child (widget_class, GbBoardScreen, description);
  gtk_widget_class_bind_template_child (widget_class, GbBoardScreen, no_scores);
  gtk_widget_class_bind_template_child (widget_class, GbBoardScreen, table);
  gtk_widget_class_bind_template_child (widget_class, GbBoardScreen, rows);
  gtk_widget_class_bind_template_child (widget_class, GbBoardScreen, play);
  gtk_widget_class_bind_template_child (widget_class, GbBoardScreen, edit);
  gtk_widget_class_bind_template_child (widget_class, GbBoardScreen, scores_heading);
  gtk_widget_class_bind_template_child (widget_class, GbBoardScreen, remove);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
gb_board_screen_init (GbBoardScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GbScreen *
gb_board_screen_new (GbListing *listing, guint place)
{
  GbBoardScreen *self = g_object_new (GB_TYPE_BOARD_SCREEN, NULL);
  const char *path = gb_listing_get_path (listing);

  self->listing = g_object_ref (listing);
  self->place = place;
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->play), "^ay", path);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->play), "win.play");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->edit), "^ay", path);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->edit), "win.edit");
  gtk_widget_set_visible (self->remove, !gb_shelf_is_shipped (path));

  g_signal_connect_object (listing, "changed", G_CALLBACK (show_listing), self, G_CONNECT_SWAPPED);
  show_listing (self);
  return GB_SCREEN (self);
}
