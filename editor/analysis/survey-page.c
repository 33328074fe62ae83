#include "analysis/survey-page.h"

#include "analysis/spread-chart.h"
#include "analysis/survey-marks.h"
#include "analysis/verdict.h"
#include "model/worker.h"
#include "playback/playback.h"
#include "widgets/naming.h"

#include <glib/gi18n.h>

#define PROGRESS_MILLISECONDS 100
#define LEAD_IN_SECONDS 4
#define MOST_DRAIN_ROWS 5

typedef struct {
  GbBoard *board;
  GbSurveyPlan plan;
  int n_done; /* atomic */
  GCancellable *cancellable;
  GbSurveyPage *page; /* may have gone, once the job is cancelled */
  GbSurvey *survey;
} Job;

struct _GbSurveyPage {
  GbListPage parent;

  GtkStack *controls;
  GtkAdjustment *runs, *seconds;
  GtkProgressBar *progress;
  GtkWidget *stale_note;
  GtkBox *charts;

  GbDocument *document;
  GbCanvas *canvas;
  Job *job; /* NULL unless one is running */
  guint progress_timeout;
  GbSurvey *survey;
  cairo_surface_t *heat_map;
  gboolean has_changed; /* the board, since the last start */
};

G_DEFINE_FINAL_TYPE (GbSurveyPage, gb_survey_page, GB_TYPE_LIST_PAGE)

/* A row is one of these. Traps come first, then unreached gizmos, then drains. */
typedef struct {
  const GbTrap *trap;
  const GbGizmo *unreached;
  const GbDrain *drain;
} Finding;

static Finding
get_finding (GbListPage *page, guint row)
{
  const GbSurvey *survey = GB_SURVEY_PAGE (page)->survey;

  if (row < survey->traps->len)
    return (Finding){ .trap = &g_array_index (survey->traps, GbTrap, row) };
  row -= survey->traps->len;
  if (row < survey->unreached->len)
    return (Finding){ .unreached = survey->unreached->pdata[row] };
  row -= survey->unreached->len;
  return (Finding){ .drain = row < survey->drains->len
                               ? &g_array_index (survey->drains, GbDrain, row)
                               : NULL };
}

static void
gb_survey_page_list (GbListPage *page, GArray *keys)
{
  const GbSurvey *survey = GB_SURVEY_PAGE (page)->survey;
  guint n_rows = survey == NULL ? 0
                                : survey->traps->len + survey->unreached->len
                                    + MIN (survey->drains->len, MOST_DRAIN_ROWS);

  for (guint row = 0; row < n_rows; row++)
    g_array_append_val (keys, row);
}

static void
gb_survey_page_describe (GbListPage *page, guint row, GbRowText *text)
{
  Finding finding = get_finding (page, row);
  g_autofree char *percent = NULL;

  if (finding.trap != NULL) {
    percent = gb_share_to_percent (finding.trap->share);
    /* Translators: where balls get stuck. Use “;” if your decimals have a comma. */
    *text = (GbRowText){ g_strdup_printf (_ ("Trap at (%.1f, %.1f)"), finding.trap->position.x,
                                          finding.trap->position.y),
                         /* Translators: a percentage. */
                         g_strdup_printf (_ ("In %s of runs"), percent),
                         .icon = "dialog-warning-symbolic", .style = "error" };
  } else if (finding.unreached != NULL) {
    *text = (GbRowText){ g_strdup (finding.unreached->name), g_strdup (_ ("Never reached")),
                         .gizmo = finding.unreached };
  } else if (finding.drain != NULL) {
    percent = gb_share_to_percent (finding.drain->share);
    *text = (GbRowText){ g_strdup_printf (_ ("Drain at (%.1f, %.1f)"), finding.drain->position.x,
                                          finding.drain->position.y),
                         /* Translators: a percentage. */
                         g_strdup_printf (_ ("Takes %s of balls"), percent),
                         .icon = "go-bottom-symbolic" };
  }
}

static void
gb_survey_page_choose (GbListPage *page, guint row)
{
  GbSurveyPage *self = GB_SURVEY_PAGE (page);
  Finding finding = get_finding (page, row);
  GbBoardView *view = GB_BOARD_VIEW (self->canvas);

  if (finding.trap != NULL)
    gb_board_view_show_box (view, gb_box_around (finding.trap->position, 1));
  if (finding.drain != NULL)
    gb_board_view_show_box (view, gb_box_around (finding.drain->position, 1));
  if (finding.unreached == NULL)
    return;
  gb_board_view_show_box (view, gb_gizmo_get_bounds (finding.unreached));
  if (gb_board_get (gb_document_get_board (self->document), finding.unreached->record.id) != NULL)
    gb_document_select_only (self->document, finding.unreached->record.id);
}

static gboolean
is_stale (GbSurveyPage *self)
{
  return gtk_widget_get_visible (self->stale_note);
}

static void
replay (GbSurveyPage *self, const GbTrap *trap)
{
  GbWorkbench *bench = gb_workbench_find (GTK_WIDGET (self));

  if (is_stale (self))
    gb_workbench_toast (bench, _ ("The board has changed: survey it again to watch a run"));
  else
    gb_playback_show_run (bench, trap->inputs,
                          trap->ticks - MIN (trap->ticks, gb_seconds_to_ticks (LEAD_IN_SECONDS)),
                          gb_trap_get_end_ticks (trap));
}

static void
gb_survey_page_activate (GbListPage *page, guint row)
{
  const GbTrap *trap = get_finding (page, row).trap;

  if (trap != NULL)
    replay (GB_SURVEY_PAGE (page), trap);
  else
    gb_survey_page_choose (page, row);
}

static void
on_watch_clicked (GbListRow *row)
{
  gb_survey_page_activate (
    GB_LIST_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (row), GB_TYPE_SURVEY_PAGE)),
    gb_list_row_get_key (row));
}

static void
gb_survey_page_equip_row (GbListPage *page, GbListRow *row)
{
  GtkWidget *watch = g_object_new (GTK_TYPE_BUTTON, "icon-name", "media-playback-start-symbolic",
                                   "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, "tooltip-text",
                                   _ ("Watch a Run That Ends Here"), NULL);

  gb_control_set_name (watch, gtk_widget_get_tooltip_text (watch), NULL);
  g_signal_connect_swapped (watch, "clicked", G_CALLBACK (on_watch_clicked), row);
  gtk_box_append (GTK_BOX (row), watch);
}

static void
gb_survey_page_show_row (GbListPage *page, GbListRow *row)
{
  gtk_widget_set_visible (gtk_widget_get_last_child (GTK_WIDGET (row)),
                          get_finding (page, gb_list_row_get_key (row)).trap != NULL);
}

static gboolean
is_on_show (GbSurveyPage *self)
{
  return self->survey != NULL && gtk_widget_get_mapped (GTK_WIDGET (self));
}

static void
on_paint (GbSurveyPage *self, cairo_t *cr, const GbView *view, const GbTheme *theme)
{
  GbMarks marks = { cr, view, theme, self->document };

  if (!is_on_show (self))
    return;
  gb_marks_begin (&marks);
  gb_marks_paint_survey (&marks, self->survey, self->heat_map);
  gb_marks_end (&marks);
}

/* Once the board is being mended, the rings must not be in the way. */
static gboolean
on_claim_press (GbSurveyPage *self, const GbPointer *pointer)
{
  const GbTrap *trap =
    is_on_show (self) && !is_stale (self) ? gb_survey_pick_trap (self->survey, pointer) : NULL;

  if (trap != NULL)
    replay (self, trap);
  return trap != NULL;
}

static void
on_document_changed (GbSurveyPage *self, const GbChange *change)
{
  if (gb_change_touches_only_checks (change))
    return;
  self->has_changed = TRUE;
  gtk_widget_set_visible (self->stale_note, self->survey != NULL);
}

static void
show_survey (GbSurveyPage *self, GbSurvey *survey)
{
  g_clear_pointer (&self->survey, gb_survey_free);
  g_clear_pointer (&self->heat_map, cairo_surface_destroy);
  self->survey = survey;
  self->heat_map = gb_survey_new_heat_map (survey);

  while (gtk_widget_get_first_child (GTK_WIDGET (self->charts)) != NULL)
    gtk_box_remove (self->charts, gtk_widget_get_first_child (GTK_WIDGET (self->charts)));
  if (survey->ball_seconds.count > 0)
    gtk_box_append (self->charts,
                    gb_spread_chart_new (_ ("Ball time"), &survey->ball_seconds, _ ("s")));
  if (survey->score.least != 0 || survey->score.most != 0)
    gtk_box_append (self->charts, gb_spread_chart_new (_ ("Score"), &survey->score, ""));
  if (survey->traps->len == 0 && survey->unreached->len == 0)
    gtk_box_append (self->charts,
                    g_object_new (GTK_TYPE_LABEL, "label", _ ("No traps, nothing unreached"),
                                  "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0, "css-classes",
                                  (const char *[]){ "success", "caption-heading", NULL }, NULL));
  gtk_widget_set_visible (self->stale_note, self->has_changed);
  gb_list_page_set_empty_state (GB_LIST_PAGE (self), "gb-survey-symbolic", _ ("Nothing to Report"),
                                _ ("No ball drained."));
  gb_list_page_relist (GB_LIST_PAGE (self));
  gb_board_view_redraw (GB_BOARD_VIEW (self->canvas));
}

static void
work (gpointer data)
{
  Job *job = data;

  job->survey = gb_survey_run (job->board, job->plan, &job->n_done, job->cancellable);
  gb_board_free (job->board);
}

static void
stop (GbSurveyPage *self)
{
  if (self->job == NULL)
    return;
  g_cancellable_cancel (self->job->cancellable);
  self->job = NULL;
  g_clear_handle_id (&self->progress_timeout, g_source_remove);
  gtk_stack_set_visible_child_name (self->controls, "idle");
}

static void
on_surveyed (gpointer data)
{
  g_autofree Job *job = data;
  g_autoptr (GCancellable) cancellable = job->cancellable;
  g_autoptr (GbSurvey) survey = job->survey;

  if (g_cancellable_is_cancelled (cancellable))
    return;
  stop (job->page);
  show_survey (job->page, g_steal_pointer (&survey));
}

static gboolean
show_progress (gpointer data)
{
  GbSurveyPage *self = data;
  Job *job = self->job;
  int n_done = g_atomic_int_get (&job->n_done);
  g_autofree char *text = g_strdup_printf (
    ngettext ("%d of %u run", "%d of %u runs", job->plan.n_runs), n_done, job->plan.n_runs);

  gtk_progress_bar_set_fraction (self->progress, (double) n_done / job->plan.n_runs);
  gtk_progress_bar_set_text (self->progress, text);
  return G_SOURCE_CONTINUE;
}

void
gb_survey_page_start (GbSurveyPage *self)
{
  Job *job = g_new (Job, 1);

  *job = (Job){ gb_board_copy (gb_document_get_board (self->document)), GB_SURVEY_PLAN_USUAL,
                .cancellable = g_cancellable_new (), .page = self };
  job->plan.n_runs = (guint) gtk_adjustment_get_value (self->runs);
  job->plan.seconds = gtk_adjustment_get_value (self->seconds);

  stop (self);
  self->has_changed = FALSE;
  self->job = job;
  gb_worker_run (work, on_surveyed, job);
  self->progress_timeout = g_timeout_add (PROGRESS_MILLISECONDS, show_progress, self);
  show_progress (self);
  gtk_stack_set_visible_child_name (self->controls, "busy");
}

const GbSurvey *
gb_survey_page_get_survey (GbSurveyPage *self)
{
  return self->survey;
}

static void
gb_survey_page_dispose (GObject *object)
{
  stop (GB_SURVEY_PAGE (object));

  G_OBJECT_CLASS (gb_survey_page_parent_class)->dispose (object);
}

static void
gb_survey_page_finalize (GObject *object)
{
  g_clear_pointer (&GB_SURVEY_PAGE (object)->survey, gb_survey_free);
  cairo_surface_destroy (GB_SURVEY_PAGE (object)->heat_map);

  G_OBJECT_CLASS (gb_survey_page_parent_class)->finalize (object);
}

static void
gb_survey_page_class_init (GbSurveyPageClass *class)
{
  GbListPageClass *list_class = GB_LIST_PAGE_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = gb_survey_page_dispose;
  G_OBJECT_CLASS (class)->finalize = gb_survey_page_finalize;
  list_class->list = gb_survey_page_list;
  list_class->describe = gb_survey_page_describe;
  list_class->choose = gb_survey_page_choose;
  list_class->activate = gb_survey_page_activate;
  list_class->equip_row = gb_survey_page_equip_row;
  list_class->show_row = gb_survey_page_show_row;
}

static void
gb_survey_page_init (GbSurveyPage *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/gizmoball/survey-controls.ui");

  self->controls = GTK_STACK (gtk_builder_get_object (builder, "controls"));
  self->runs = GTK_ADJUSTMENT (gtk_builder_get_object (builder, "runs"));
  self->seconds = GTK_ADJUSTMENT (gtk_builder_get_object (builder, "seconds"));
  self->progress = GTK_PROGRESS_BAR (gtk_builder_get_object (builder, "progress"));
  self->stale_note = GTK_WIDGET (gtk_builder_get_object (builder, "stale_note"));
  self->charts = GTK_BOX (gtk_builder_get_object (builder, "charts"));
  g_signal_connect_swapped (gtk_builder_get_object (builder, "cancel"), "clicked",
                            G_CALLBACK (stop), self);
  gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (gtk_builder_get_object (builder, "head")));

  gb_list_page_set_search_hint (GB_LIST_PAGE (self), _ ("Search findings"));
  gb_list_page_set_empty_state (GB_LIST_PAGE (self), "gb-survey-symbolic", _ ("No Survey Yet"),
                                _ ("A survey plays the board many times, to find where balls go, "
                                   "where they get stuck and what they never reach."));
}

GtkWidget *
gb_survey_page_new (GbWorkbench *bench)
{
  GbSurveyPage *self = g_object_new (GB_TYPE_SURVEY_PAGE, NULL);

  self->document = bench->document;
  self->canvas = bench->canvas;
  g_signal_connect_object (self->document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->canvas, "paint-overlay", G_CALLBACK (on_paint), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->canvas, "claim-press", G_CALLBACK (on_claim_press), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self, "map", G_CALLBACK (gb_board_view_redraw), self->canvas,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self, "unmap", G_CALLBACK (gb_board_view_redraw), self->canvas,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
