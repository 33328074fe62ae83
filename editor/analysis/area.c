/* What the editor finds out by running the board. */
#include "area.h"

#include "analysis/checks-page.h"
#include "analysis/examiner.h"
#include "analysis/forecast-button.h"
#include "analysis/forecast-marks.h"
#include "analysis/survey-page.h"
#include "desktop/settings.h"

#include <glib/gi18n.h>

static gboolean
shows_forecast (GbWorkbench *bench)
{
  return g_settings_get_boolean (gb_app_settings_get (), "forecast");
}

static void
toggle_forecast (GbWorkbench *bench)
{
  g_settings_set_boolean (gb_app_settings_get (), "forecast", !shows_forecast (bench));
}

static void
survey (GbWorkbench *bench)
{
  gb_survey_page_start (GB_SURVEY_PAGE (gb_workbench_show_page (bench, "survey")));
}

static void
add_check (GbWorkbench *bench)
{
  gb_workbench_show_page (bench, "checks");
  gb_checks_page_add (bench);
}

static void
on_examined (GbExaminer *examiner, GbCanvas *canvas)
{
  GbWorkbench *bench = gb_workbench_find (GTK_WIDGET (canvas));

  if (bench != NULL)
    gb_workbench_set_badge (bench, "checks", gb_examiner_count_failures (examiner), TRUE);
}

static void
on_forecast_toggled (GtkWidget *canvas)
{
  if (gb_workbench_find (canvas) != NULL)
    gb_workbench_update_commands (gb_workbench_find (canvas));
}

static void
attach (GbWorkbench *bench, GbBenchChange change)
{
  if (change != GB_OPENED_BOARD)
    return;
  gb_forecast_marks_attach (bench->canvas, bench->document);
  gb_canvas_add_to_footer (bench->canvas, gb_forecast_button_new ());
  g_signal_connect_object (gb_app_settings_get (), "changed::forecast",
                           G_CALLBACK (on_forecast_toggled), bench->canvas, G_CONNECT_SWAPPED);
  g_signal_connect_object (gb_examiner_get (bench->document), "changed", G_CALLBACK (on_examined),
                           bench->canvas, G_CONNECT_DEFAULT);
}

static const GbEditorCommand commands[] = {
  { "forecast", N_ ("Show Forecast"), "F7", GB_MENU_OVERLAYS, toggle_forecast,
    .is_on = shows_forecast },
  { "survey", N_ ("Survey the Board"), "F4", GB_MENU_ANALYSIS, survey },
  { "new-check", N_ ("New Check"), NULL, GB_MENU_ANALYSIS, add_check },
  { 0 },
};

static const GbSidePage pages[] = {
  { "checks", N_ ("Checks"), "gb-checks-symbolic", GB_IN_BUILD, gb_checks_page_new },
  /* Translators: a noun: many automatic runs of a board. */
  { "survey", N_ ("Survey"), "gb-survey-symbolic", GB_IN_BUILD, gb_survey_page_new },
  { 0 },
};

const GbEditorArea gb_analysis_area = { commands, pages, .attach = attach };
