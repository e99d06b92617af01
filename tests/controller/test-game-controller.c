#include "tf-config.h"
#include "tf-controller-fixtures.h"
#include "tf-game-controller.h"

static void
on_pushed (GString *heard, gboolean moved)
{
  g_string_append (heard, moved ? "moved\n" : "blocked\n");
}

/* This controller needs no library. */
static TfDesk *
create_desk (TfSession *session, const char *board)
{
  g_autoptr (GSettings) settings = g_settings_new (TF_APP_ID);
  TfDesk *desk = tf_desk_new (tf_game_controller_new (session, settings));

  g_signal_connect_swapped (desk->controller, "pushed", G_CALLBACK (on_pushed), desk->heard);
  tf_session_start (session, tf_fixture_record (TF_CLASSIC, board, 1));
  return desk;
}

static void
test_moves (void)
{
  g_autoptr (TfSession) session = tf_session_new ();
  g_autoptr (TfDesk) desk = create_desk (session, "0 8 16/16 32 8");

  tf_desk_do (desk, "move::R");
  tf_desk_expect (desk, "blocked");
  g_assert_false (tf_desk_can (desk, "undo"));

  tf_desk_do (desk, "move::L");
  tf_desk_expect (desk, "moved");
  g_assert_true (tf_game_is_over (tf_session_get_game (session)));
  g_assert_false (tf_desk_can (desk, "hint"));
  g_assert_false (tf_desk_can (desk, "redo"));

  tf_desk_do (desk, "undo");
  tf_assert_board (&tf_game_get_position (tf_session_get_game (session))->board, "0 8 16/16 32 8");
  g_assert_true (tf_desk_can (desk, "hint"));
  g_assert_true (tf_desk_can (desk, "redo"));
}

static void
test_new_game_follows_the_settings (void)
{
  g_autoptr (GSettings) settings = g_settings_new (TF_APP_ID);
  g_autoptr (TfSession) session = tf_session_new ();
  g_autoptr (TfDesk) desk = create_desk (session, "2 2/0 0");

  g_settings_set_string (settings, "rules", "edge");
  g_settings_set_int (settings, "rows", 3);
  tf_desk_do (desk, "move::L");
  tf_desk_do (desk, "new");

  tf_desk_expect (desk, "moved\nchosen");
  g_assert_true (
      tf_variant_equal (tf_record_get_variant (tf_game_get_record (tf_session_get_game (session))),
                        (TfVariant){ TF_EDGE_FEED, { 3, 4 } }));
  g_assert_false (tf_desk_can (desk, "undo"));
}

static void
test_any_push_takes_over (void)
{
  g_autoptr (TfSession) session = tf_session_new ();
  g_autoptr (TfDesk) desk = create_desk (session, "2 4/0 0");
  TfAdvisor *advisor = tf_session_get_advisor (session);

  tf_desk_do (desk, "autoplay");
  g_assert_true (tf_advisor_get_autoplay (advisor));
  tf_desk_do (desk, "move::L");
  tf_desk_expect (desk, "blocked");
  g_assert_false (tf_advisor_get_autoplay (advisor));

  while (tf_desk_can (desk, "faster"))
    tf_desk_do (desk, "faster");
  g_assert_cmpuint (tf_advisor_get_pace (advisor), ==, TF_ADVISOR_TOP_PACE);
}

static void
test_strict (void)
{
  static const char *const helps[] = { "undo", "hint", "always-hint", "autoplay" };
  g_autoptr (GSettings) settings = g_settings_new (TF_APP_ID);
  g_autoptr (TfSession) session = tf_session_new ();
  g_autoptr (TfDesk) desk = create_desk (session, "2 2/0 0");

  tf_desk_do (desk, "always-hint");
  for (int strict = TRUE; strict >= FALSE; strict--) {
    g_settings_set_boolean (settings, "strict", strict);
    tf_desk_do (desk, "new");
    for (const char *letter = "LURD"; *letter != '\0'; letter++)
      tf_desk_do (desk, "move::%c", *letter);

    g_assert_cmpint (tf_advisor_get_always_hint (tf_session_get_advisor (session)), ==, !strict);
    for (guint i = 0; i < G_N_ELEMENTS (helps); i++)
      g_assert_cmpint (tf_desk_can (desk, helps[i]), ==, !strict);
  }

  g_settings_reset (settings, "always-hint");
}

static void
test_pause (void)
{
  g_autoptr (TfSession) session = tf_session_new ();
  g_autoptr (TfDesk) desk = create_desk (session, "2 2/0 0");
  TfGame *game = tf_session_get_game (session);

  g_assert_false (tf_desk_can (desk, "pause"));
  tf_desk_do (desk, "show-clock");
  tf_desk_do (desk, "autoplay");
  tf_desk_do (desk, "pause");
  g_assert_false (tf_advisor_get_autoplay (tf_session_get_advisor (session)));
  g_assert_false (tf_desk_can (desk, "hint"));

  tf_desk_do (desk, "move::L");
  g_assert_false (tf_clock_is_paused (tf_game_get_clock (game)));
  g_assert_cmpuint (tf_game_get_position (game)->turn, ==, 0);
  g_assert_true (tf_desk_can (desk, "hint"));
  tf_desk_do (desk, "show-clock");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game-controller/moves", test_moves);
  g_test_add_func ("/game-controller/new-game-follows-the-settings",
                   test_new_game_follows_the_settings);
  g_test_add_func ("/game-controller/any-push-takes-over", test_any_push_takes_over);
  g_test_add_func ("/game-controller/strict", test_strict);
  g_test_add_func ("/game-controller/pause", test_pause);

  return g_test_run ();
}
