/* Whether what a record refers to is there and suits it. A faulty reference does nothing in a run,
 * so these faults are worth telling and never stop a board from opening or being saved. */
#pragma once

#include "model/check.h"
#include "model/names.h"
#include "model/step.h"
#include "model/wire.h"

/* Checks one property that names a gizmo or a resource. An empty name is no fault. */
gboolean gb_reference_check (const GbRecord *record, const GbProperty *property,
                             const GbNames *names, GError **error);

/* Reports the first fault of the step's target, event, action, property, value or sound. */
gboolean gb_step_check (const GbStep *step, const GbActionList *list, const GbNames *names,
                        GError **error);

/* The event that a check watches. One of the score watches none, and leaves the source alone. */
gboolean gb_check_find_source (const GbCheck *check, const GbNames *names, GbSource *source,
                               GError **error);
