/* A survey's findings, drawn over the board. */
#pragma once

#include "analysis/survey.h"
#include "canvas/marks.h"

/* A pixel for each tile. */
cairo_surface_t *gb_survey_new_heat_map (const GbSurvey *survey);

/* Between gb_marks_begin() and gb_marks_end(). */
void gb_marks_paint_survey (const GbMarks *marks, const GbSurvey *survey,
                            cairo_surface_t *heat_map);

/* The trap whose ring is under the pointer, or NULL. */
const GbTrap *gb_survey_pick_trap (const GbSurvey *survey, const GbPointer *pointer);

/* Such as "12%" or "0.1%". */
char *gb_share_to_percent (double share);
