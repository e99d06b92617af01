#include "tf-controller-fixtures.h"
#include "tf-editor-controller.h"

static void
test_size_and_paste (void)
{
  g_autoptr (TfSession) session = tf_session_new ();
  g_autoptr (TfDraft) draft = tf_draft_new ((TfVariant){ TF_CLASSIC, TF_DEFAULT_SIZE });
  g_autoptr (TfDesk) desk = tf_desk_new (tf_editor_controller_new (session, draft));

  g_assert_false (tf_desk_can (desk, "play"));
  tf_desk_do (desk, "paste('EDC1BA9187611111')");
  tf_desk_do (desk, "rows(uint32 2)");
  tf_desk_do (desk, "columns(uint32 5)");
  tf_desk_do (desk, "rules::edge");
  tf_assert_board (tf_draft_get_board (draft), "16384 8192 4096 2 0/2048 1024 512 2 0");

  tf_desk_do (desk, "paste('2 3/0 0')");
  tf_desk_expect (desk, "*Could Not Paste the Position*3*");

  tf_desk_do (desk, "play");
  tf_assert_board (&tf_game_get_position (tf_session_get_game (session))->board,
                   "16384 8192 4096 2 0/2048 1024 512 2 0");
  g_assert_true (tf_record_get_rules (tf_game_get_record (tf_session_get_game (session)))
                 == TF_EDGE_FEED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/editor-controller/size-and-paste", test_size_and_paste);

  return g_test_run ();
}
