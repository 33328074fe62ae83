#include "playback/watch.h"

#include "canvas/marks.h"
#include "tools/pick.h"

static void
on_pressed (GtkEventController *click, int n_presses, double x, double y, GbDocument *document)
{
  GtkWidget *play_view =
    gtk_widget_get_ancestor (gtk_event_controller_get_widget (click), GB_TYPE_PLAY_VIEW);
  const GbWorld *world = gb_game_get_world (gb_play_view_get_game (GB_PLAY_VIEW (play_view)));
  GbView view = gb_board_view_get_view (GB_BOARD_VIEW (play_view));
  GbPointer pointer = gb_pointer_in_view (&view, gb_vec (x, y), FALSE);

  gb_document_select_only (document, gb_pick_in_run (document, world, &pointer));
  gb_board_view_redraw (GB_BOARD_VIEW (play_view));
}

static GbPose
get_live_pose (GbPlayView *play_view, const GbGizmo *gizmo)
{
  const GbWorld *world = gb_game_get_world (gb_play_view_get_game (play_view));
  double share = gb_play_view_get_share (play_view);
  GbBallId ball = gb_world_find_ball (world, gizmo->record.id);
  GbBallReport report;

  if (ball == GB_BALL_NONE)
    return gb_world_get_pose (world, gizmo->record.id, share);
  report = gb_world_get_ball (world, ball);
  return (GbPose){ .shift =
                     gb_vec_sub (gb_vec_mix (report.previous_position, report.position, share),
                                 gizmo->position) };
}

static void
on_paint (GbPlayView *play_view, cairo_t *cr, const GbView *view, const GbTheme *theme,
          GbDocument *document)
{
  const GbGizmo *gizmo = gb_document_get_selected_gizmo (document);
  GbMarks marks = { cr, view, theme, document };

  if (gizmo == NULL)
    return;
  gb_marks_begin (&marks);
  gb_marks_paint_halo (&marks, gizmo, get_live_pose (play_view, gizmo), 0.8);
  gb_marks_end (&marks);
}

void
gb_watch_attach (GbPlayView *play_view, GbDocument *document)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect (click, "pressed", G_CALLBACK (on_pressed), document);
  gtk_widget_add_controller (gb_board_view_get_area (GB_BOARD_VIEW (play_view)),
                             GTK_EVENT_CONTROLLER (click));
  g_signal_connect_after (play_view, "paint", G_CALLBACK (on_paint), document);
}
