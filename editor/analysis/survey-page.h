/* The side page that runs a survey and lists its findings, which the canvas shows while it does. */
#pragma once

#include "analysis/survey.h"
#include "area.h"
#include "panels/list-page.h"

#define GB_TYPE_SURVEY_PAGE (gb_survey_page_get_type ())
G_DECLARE_FINAL_TYPE (GbSurveyPage, gb_survey_page, GB, SURVEY_PAGE, GbListPage)

GtkWidget *gb_survey_page_new (GbWorkbench *bench);

void gb_survey_page_start (GbSurveyPage *self);

/* The last that was finished, or NULL. */
const GbSurvey *gb_survey_page_get_survey (GbSurveyPage *self);
