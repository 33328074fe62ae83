/* Shows a game's score and, over the board, how the game ended. It is hidden until a score is kept.
 */
#pragma once

#include "model/effects.h"

#include <gtk/gtk.h>

#define GB_TYPE_SCORE_BAR (gb_score_bar_get_type ())
G_DECLARE_FINAL_TYPE (GbScoreBar, gb_score_bar, GB, SCORE_BAR, GtkBox)

/* The card to lay over the board. Its button activates "game.play-again". */
GtkWidget *gb_score_bar_get_outcome_card (GbScoreBar *self);

/* Cheap enough for every frame. */
void gb_score_bar_update (GbScoreBar *self, const GbScoreboard *scoreboard);

/* So is this, whereas setting a label's text lays the window out again even if it is the same. */
void gb_label_update (GtkLabel *label, gboolean visible, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

/* With the locale's separators. */
char *gb_points_to_string (gint64 points);
