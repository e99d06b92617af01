#include "tf-draft-advisor.h"
#include "tf-fixtures.h"

#define ONLY_DOWN "2 4 2 8/0 0 0 0/0 0 0 0/0 0 0 0"

static TfDraft *
create_draft (void)
{
  return tf_draft_new ((TfVariant){ TF_CLASSIC, { 2, 3 } });
}

static void
type (TfDraft *draft, const char *digits)
{
  for (; *digits != '\0'; digits++)
    g_assert_true (tf_draft_type (draft, (guint) (*digits - '0')));
}

static void
replace (TfDraft *draft, const char *text)
{
  const TfBoard board = tf_fixture_board (text);

  tf_draft_replace (draft, TF_CLASSIC, &board);
}

static void
test_number_is_one_edit (void)
{
  g_autoptr (TfDraft) draft = create_draft ();

  type (draft, "2");
  tf_draft_choose (draft, 0);
  type (draft, "2048");
  tf_draft_choose (draft, 4);
  type (draft, "128");
  g_assert_false (tf_draft_type (draft, 7));
  tf_assert_board (tf_draft_get_board (draft), "2048 0 0/0 128 0");

  tf_draft_undo (draft);
  tf_assert_board (tf_draft_get_board (draft), "2048 0 0/0 0 0");
  tf_draft_undo (draft);
  tf_assert_board (tf_draft_get_board (draft), "2 0 0/0 0 0");

  /* A number that ends as no change is no edit. */
  type (draft, "160");
  g_assert_false (tf_draft_can_redo (draft));
  tf_draft_undo (draft);
  g_assert_false (tf_draft_can_undo (draft));
}

static void
test_undo (void)
{
  g_autoptr (TfDraft) draft = create_draft ();
  const TfBoard large = { { 9, 9 }, { TF_MAX_RANK } };

  tf_draft_step (draft, -1);
  g_assert_false (tf_draft_can_undo (draft));
  tf_draft_step (draft, 1);
  tf_draft_turn (draft);

  tf_draft_replace (draft, TF_EDGE_FEED, &large);
  tf_draft_step (draft, 1);
  g_assert_cmpuint (tf_draft_get_board (draft)->cells[0], ==, TF_MAX_TYPED_RANK);
  tf_draft_choose (draft, 80);

  tf_draft_undo (draft);
  g_assert_true (tf_draft_get_rules (draft) == TF_CLASSIC);
  g_assert_cmpuint (tf_draft_get_cursor (draft), ==, 5);
  tf_assert_board (tf_draft_get_board (draft), "0 2/0 0/0 0");
  tf_draft_redo (draft);
  g_assert_true (tf_draft_get_rules (draft) == TF_EDGE_FEED);
}

static TfDirection
await_hint (TfDraftAdvisor *advisor)
{
  while (tf_advisor_get_hint (tf_draft_advisor_get_advisor (advisor)) == NULL)
    g_main_context_iteration (NULL, TRUE);

  return tf_advisor_get_hint (tf_draft_advisor_get_advisor (advisor))->moves[0].direction;
}

static void
test_hint_follows_edits (void)
{
  g_autoptr (TfSession) session = tf_session_new ();
  g_autoptr (TfDraft) draft = create_draft ();
  g_autoptr (TfDraftAdvisor) advisor = tf_draft_advisor_new (draft, session);

  replace (draft, ONLY_DOWN);
  g_assert_cmpint (await_hint (advisor), ==, TF_DOWN);
  tf_draft_turn (draft);
  g_assert_cmpint (await_hint (advisor), ==, TF_LEFT);

  tf_draft_clear (draft);
  g_assert_cmpint (tf_draft_advisor_get_state (advisor), ==, TF_DRAFT_EMPTY);
  g_assert_null (tf_advisor_get_hint (tf_draft_advisor_get_advisor (advisor)));
  replace (draft, "2 4/4 2");
  g_assert_cmpint (tf_draft_advisor_get_state (advisor), ==, TF_DRAFT_OVER);
}

static void
test_current_game_is_guarded (void)
{
  g_autoptr (TfSession) session = tf_session_new ();
  g_autoptr (TfDraft) draft = create_draft ();
  g_autoptr (TfDraftAdvisor) advisor = tf_draft_advisor_new (draft, session);
  TfRecord *record = tf_fixture_record (TF_CLASSIC, ONLY_DOWN, 1);
  TfGameInfo *info = tf_record_edit_info (record);

  tf_session_start (session, record);
  replace (draft, "2 4 2 4/0 0 0 0/0 0 0 0/0 0 0 0");
  g_assert_cmpuint (info->hints, ==, 0);
  replace (draft, "8 2 4 2/0 0 0 0/0 0 0 0/0 0 0 0");
  g_assert_cmpuint (info->hints, ==, 1);
  tf_draft_turn (draft);
  g_assert_cmpuint (info->hints, ==, 1);

  info->strict = TRUE;
  tf_draft_turn (draft);
  g_assert_cmpint (tf_draft_advisor_get_state (advisor), ==, TF_DRAFT_FORBIDDEN);
  g_assert_cmpint (
      tf_record_get_kind (tf_game_get_record (tf_draft_advisor_get_game (advisor))).help, ==,
      TF_HELP_NONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/draft/number-is-one-edit", test_number_is_one_edit);
  g_test_add_func ("/draft/undo", test_undo);
  g_test_add_func ("/draft/hint-follows-edits", test_hint_follows_edits);
  g_test_add_func ("/draft/current-game-is-guarded", test_current_game_is_guarded);

  return g_test_run ();
}
