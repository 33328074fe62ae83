#include "screens/card.h"

#include "library/scores.h"
#include "library/shelf.h"
#include "widgets/score-bar.h"

#include <glib/gi18n.h>

struct _GbCard {
  GtkButton parent;

  GtkPicture *picture;
  GtkLabel *title, *description, *best;

  GbListing *listing;
};

G_DEFINE_FINAL_TYPE (GbCard, gb_card, GTK_TYPE_BUTTON)

static void
show_listing (GbCard *self)
{
  const char *hash = gb_listing_get_hash (self->listing);
  gint64 best = hash != NULL ? gb_scores_get_best (hash) : 0;
  g_autofree char *points = gb_points_to_string (best);
  g_autofree char *badge = g_strdup_printf (_ ("Best %s"), points);

  gtk_picture_set_paintable (self->picture, gb_listing_get_picture (self->listing));
  gtk_label_set_text (self->title, gb_listing_get_name (self->listing));
  gtk_label_set_text (self->description, gb_listing_get_description (self->listing));
  gtk_label_set_text (self->best, badge);
  gtk_widget_set_visible (GTK_WIDGET (self->best), best > 0);
}

void
gb_card_refresh (GbCard *self)
{
  gb_listing_refresh (self->listing, gtk_widget_get_scale_factor (GTK_WIDGET (self)));
  show_listing (self);
}

GbListing *
gb_card_get_listing (GbCard *self)
{
  return self->listing;
}

static void
gb_card_finalize (GObject *object)
{
  g_object_unref (GB_CARD (object)->listing);
  G_OBJECT_CLASS (gb_card_parent_class)->finalize (object);
}

static void
gb_card_class_init (GbCardClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = gb_card_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/gizmoball/board-card.ui");
  gtk_widget_class_bind_template_child (widget_class, GbCard, picture);
  gtk_widget_class_bind_template_child (widget_class, GbCard, title);
  gtk_widget_class_bind_template_child (widget_class, GbCard, description);
  gtk_widget_class_bind_template_child (widget_class, GbCard, best);
}

static void
gb_card_init (GbCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GbCard *
gb_card_new (const char *path)
{
  g_autofree char *file_name = g_filename_display_basename (path);
  g_autofree char *place = g_filename_display_name (path);
  GbCard *self = g_object_new (GB_TYPE_CARD, "name", file_name, NULL);

  self->listing = gb_listing_new (path);

  /* Copies of one board look alike. */
  if (!gb_shelf_is_shipped (path))
    gtk_widget_set_tooltip_text (GTK_WIDGET (self), place);
  g_signal_connect_object (self->listing, "changed", G_CALLBACK (show_listing), self,
                           G_CONNECT_SWAPPED);
  return self;
}
