#include "panels/keep-moment.h"

#include "edit/groups.h"
#include "edit/tree.h"

static void
put_ball (GbGizmo *gizmo, const GbBallReport *ball)
{
  gizmo->position = ball->position;
  gizmo->layer = ball->layer;
  gizmo->enabled = TRUE;
  ((GbTranslatable *) gizmo)->velocity =
    ball->status == GB_BALL_HELD ? gb_vec (0, 0) : ball->velocity;
}

/* It leaves the group of the ball that it was modelled on, which may be out of play. */
static void
add_spawned (GbDraft *draft, const GbBallReport *ball)
{
  g_autoptr (GbGizmo) gizmo = gb_gizmo_copy (ball->gizmo);

  put_ball (gizmo, ball);
  gb_gizmo_set_group (gizmo, NULL);
  gb_draft_add_gizmo (draft, gizmo);
}

/* Such a ball has not been lost, but waits for its group, as for a later level. */
static gboolean
is_waiting (const GbDraft *draft, const GbWorld *world, const GbGizmo *gizmo)
{
  const GbGizmo *group = gb_tree_get_parent (gb_index_get_tree (draft->index), gizmo);

  return group != NULL && gb_board_get_gizmo (gb_world_get_board (world), group->record.id) != NULL
         && !gb_world_get_live (world, group->record.id, 1).enabled;
}

static void
update_own (GbDraft *draft, const GbWorld *world, const GbBallReport *ball, GbMomentReport *report)
{
  GbId id = ball->gizmo->record.id;
  const GbGizmo *built = gb_board_get_gizmo (draft->board, id);

  if (built == NULL)
    return;
  if (ball->status != GB_BALL_GONE) {
    put_ball ((GbGizmo *) gb_draft_edit (draft, id), ball);
    report->kept++;
  } else if (built->enabled && !is_waiting (draft, world, built)) {
    ((GbGizmo *) gb_draft_edit (draft, id))->enabled = FALSE;
    report->disabled++;
  }
}

gboolean
gb_document_keep_moment (GbDocument *self, const GbWorld *world, GbMomentReport *report,
                         GError **error)
{
  g_autoptr (GbDraft) draft = gb_draft_new (self);
  g_autoptr (GbChange) change = NULL;

  *report = (GbMomentReport){ 0 };
  for (GbBallId id = 0; id < gb_world_count_balls (world); id++) {
    GbBallReport ball = gb_world_get_ball (world, id);

    if (id < gb_board_get_counts (gb_world_get_board (world)).balls) {
      update_own (draft, world, &ball, report);
    } else if (ball.status != GB_BALL_GONE) {
      add_spawned (draft, &ball);
      report->kept++;
      report->added++;
    }
  }

  /* A run puts balls where the rules would not, such as on a raised flipper. */
  change = gb_draft_to_change (draft);
  return gb_document_commit_anywhere (self, change, error);
}
