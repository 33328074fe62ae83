#include "playback/add-check.h"

#include "analysis/verdict.h"
#include "edit/draft.h"
#include "play/expectations.h"
#include "playback/chain.h"
#include "playback/playback.h"

#include <glib/gi18n.h>

gboolean
gb_playback_can_check_event (GbWorkbench *bench)
{
  const GbLoggedEvent *chosen = gb_chain_get_chosen (gb_chain_get (bench));

  return chosen != NULL && gb_event_can_be_checked (&chosen->event);
}

static gboolean
commit (GbDocument *document, GbCheck *check, GError **error)
{
  g_autoptr (GbDraft) draft = gb_draft_new (document);

  gb_draft_add (draft, &check->record);
  return gb_draft_commit (draft, error);
}

void
gb_playback_add_check (GbWorkbench *bench, int expectation)
{
  const GbTimeline *timeline = gb_game_get_timeline (gb_playback_get_game (bench));
  g_autofree char *title = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GbCheck) check =
    expectation == GB_EXPECT_SCORE
      ? gb_check_new_for_score (timeline, &error)
      : gb_check_new_for_event (timeline, gb_chain_get_chosen (gb_chain_get (bench)),
                                (GbExpectation) expectation, &error);

  if (check == NULL || !commit (bench->document, check, &error)) {
    gb_workbench_refuse (bench, error);
    return;
  }
  title = gb_check_get_title (check);
  if (expectation == GB_EXPECT_NO_EVENT)
    gb_workbench_toast (bench, _ ("Added the check “%s”, which fails until the board is changed"),
                        title);
  else
    gb_workbench_toast (bench, _ ("Added the check “%s”"), title);
}
