#include "analysis/examiner.h"
#include "analysis/forecast-marks.h"
#include "analysis/survey-page.h"
#include "editor-fixture.h"
#include "widgets/appearance.h"

/* The ball glances off the bumper to the right, into a cup or, if the bumper is moved, a sink. */
static const char board_text[] =
  "<board version='1'><ball name='Ball' x='10.7' y='2' elasticity='0.5'/><gizmos>"
  "<circleBumper name='Bumper' x='10' y='6'/>"
  "<wall name='Cup' x='11.5' y='11' points='0 0, 4 6, 8.4 0' elasticity='0.3'/>"
  "<sink name='Sink' x='0' y='19' width='20' round='false'/></gizmos>"
  "<checks><check name='Stays up' expect='noEvent' gizmo='Sink'/></checks></board>";

static GbWorkbench *
open_board (Fixture *fixture)
{
  open_text (fixture, board_text);
  return get_bench (fixture);
}

/* Where the finished forecast ends. */
static GbVec
get_destination (GbWorkbench *bench)
{
  GbForecaster *forecaster = gb_forecast_marks_get_forecaster (bench->canvas);
  GbVec end = { -1, -1 };
  GPtrArray *stretches;

  GUI_WAIT_UNTIL (!gb_forecaster_is_busy (forecaster));
  stretches = gb_forecaster_get_stretches (forecaster);
  for (guint i = 0; i < stretches->len; i++) {
    const GArray *legs = ((const GbStretch *) stretches->pdata[i])->legs;

    if (legs->len > 0)
      end = g_array_index (legs, GbLeg, legs->len - 1).to;
  }
  return end;
}

/* Whether the canvas, as the user would see it, has the path's red in a part of the board. */
static gboolean
shows_path_in (GbWorkbench *bench, GbBox part)
{
  GbView view = gb_board_view_get_view (GB_BOARD_VIEW (bench->canvas));
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, view.width, view.height);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  cairo_t *cr = cairo_create (image);
  gboolean is_shown = FALSE;

  g_signal_emit_by_name (bench->canvas, "paint", cr, &view, gb_appearance_get_theme ());
  cairo_surface_flush (image);
  for (int y = 0; y < view.height; y++)
    for (int x = 0; x < view.width; x++)
      is_shown |= gb_box_has (part, gb_view_to_board (&view, gb_vec (x, y)))
                  && (pixels[y * view.width + x] >> 16 & 0xff)
                       > (pixels[y * view.width + x] >> 8 & 0xff) + 30;
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return is_shown;
}

static void
drag_bumper_right (GbWorkbench *bench)
{
  gui_point_at (bench->canvas, 10.4, 6.5);
  gui_send ("mousedown 1");
  gui_point_at (bench->canvas, 11, 6.5);
  gui_point_at (bench->canvas, 13.4, 6.5);
}

static void
test_forecast_follows_a_drag (Fixture *fixture, gconstpointer data)
{
  const GbBox under_bumper = { { 10, 14 }, { 11, 17 } };
  GbWorkbench *bench = open_board (fixture);

  g_assert_cmpfloat_with_epsilon (get_destination (bench).x, 15.5, 0.2);
  g_assert_false (shows_path_in (bench, under_bumper));

  drag_bumper_right (bench);
  g_assert_cmpfloat (get_destination (bench).x, ==, 10.7);
  GUI_WAIT_UNTIL (shows_path_in (bench, under_bumper));
  gui_send ("mouseup 1 key F7");
  g_assert_false (shows_path_in (bench, under_bumper));
  gui_send ("key F7");
  GUI_WAIT_UNTIL (shows_path_in (bench, under_bumper));
}

static void
test_checks_follow_edits (Fixture *fixture, gconstpointer data)
{
  GbWorkbench *bench = open_board (fixture);
  GbExaminer *examiner = gb_examiner_get (bench->document);
  GbListPage *page = GB_LIST_PAGE (gb_workbench_show_page (bench, "checks"));

  GUI_WAIT_UNTIL (gb_list_page_count_rows (page) == 1);
  drag_bumper_right (bench);
  gui_send ("mouseup 1");
  GUI_WAIT_UNTIL (gb_examiner_count_failures (examiner) == 1);
  gui_send ("key ctrl+z");
  GUI_WAIT_UNTIL (gb_examiner_count_failures (examiner) == 0);

  gui_click ("new-check");
  GUI_WAIT_UNTIL (gb_list_page_count_rows (page) == 2);
}

static void
test_trap_is_replayed (Fixture *fixture, gconstpointer data)
{
  GbWorkbench *bench = open_board (fixture);
  GbSurveyPage *page = GB_SURVEY_PAGE (gb_workbench_show_page (bench, "survey"));
  GbVec trap;

  GUI_WAIT_UNTIL (gui_find ("survey-runs") != NULL);
  gtk_spin_button_set_value (gui_find ("survey-runs"), GB_MAX_SURVEY_RUNS);
  gui_send ("key F4");
  gui_click ("survey-cancel");
  GUI_WAIT_UNTIL (gui_find ("survey-runs") != NULL);
  g_assert_null (gb_survey_page_get_survey (page));

  gtk_spin_button_set_value (gui_find ("survey-runs"), 8);
  gui_send ("key F4");
  GUI_WAIT_UNTIL (gb_survey_page_get_survey (page) != NULL);
  trap = g_array_index (gb_survey_page_get_survey (page)->traps, GbTrap, 0).position;
  gui_point_at (bench->canvas, trap.x, trap.y);
  gui_send ("click 1");
  GUI_WAIT_UNTIL (bench->play_view != NULL);
  GUI_WAIT_UNTIL (
    gb_vec_distance (gb_world_get_ball_position (gb_game_get_world (gui_get_game ()), 0), trap)
    < 0.5);
}

int
main (int argc, char **argv)
{
  gui_start (&argc, &argv);
  add_test ("/gui/analysis/the-forecast-follows-a-dragged-bumper", test_forecast_follows_a_drag);
  add_test ("/gui/analysis/checks-are-rerun-after-each-edit", test_checks_follow_edits);
  add_test ("/gui/analysis/a-click-on-a-trap-replays-a-run", test_trap_is_replayed);
  return g_test_run ();
}
