#include "tf-daily.h"
#include "tf-library-fixtures.h"
#include "tf-result-text.h"

#define NEW_YORK "EST5EDT,M3.2.0,M11.1.0"

static guint64
seed_of (int month, int day)
{
  g_autoptr (GDateTime) date = g_date_time_new_local (2028, month, day, 12, 0, 0);

  return tf_challenge_seed (date);
}

static void
play_on (TfRig *rig, guint64 seed, guint64 today, guint moves)
{
  g_assert_true (tf_rig_choose (rig, tf_daily_loader (rig->library, seed, today), NULL));
  tf_rig_play (rig, moves);
}

static void
play_day (TfRig *rig, int month, int day, guint moves)
{
  play_on (rig, seed_of (month, day), seed_of (month, day), moves);
}

static guint
get_streak (TfRig *rig, int month, int day)
{
  g_autoptr (GAsyncResult) result = NULL;

  tf_daily_streak_async (rig->library, seed_of (month, day), NULL, tf_fixture_keep_result, &result);
  return tf_daily_streak_finish (rig->library, tf_fixture_await (&result), NULL);
}

/* Players on different releases must get the same game. */
static void
test_same_for_everyone (TfRig *rig)
{
  g_autoptr (GDateTime) east = g_date_time_new_from_iso8601 ("2028-02-29T00:05:00+13:00", NULL);
  g_autoptr (GDateTime) west = g_date_time_new_from_iso8601 ("2028-02-29T23:55:00-10:00", NULL);

  g_assert_cmpuint (tf_challenge_seed (east), ==, 20280229);
  g_assert_cmpuint (tf_challenge_seed (west), ==, 20280229);

  play_day (rig, 2, 29, 0);
  g_assert_true (tf_record_get_rules (tf_game_get_record (rig->game)) == TF_CLASSIC);
  tf_assert_board (&tf_game_get_position (rig->game)->board, "0 2 0 0/0 0 0 2/0 0 0 0/0 0 0 0");
}

static void
test_choosing_again_resumes (TfRig *rig)
{
  g_autoptr (TfRecord) begun = NULL;

  play_day (rig, 5, 1, 10);
  begun = tf_rig_copy_game (rig);
  play_day (rig, 5, 1, 0);
  tf_rig_assert_game (rig, begun);

  play_day (rig, 5, 2, 3);
  tf_rig_reopen (rig);
  play_day (rig, 5, 1, 0);
  tf_rig_assert_game (rig, begun);
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 2);
}

static void
test_streak (TfRig *rig)
{
  play_day (rig, 2, 26, 1);
  play_day (rig, 2, 27, 0);
  play_day (rig, 2, 28, 1);
  play_day (rig, 2, 29, 1);
  play_day (rig, 3, 1, 1);
  tf_rig_start (rig, tf_record_new_dealt (TF_CLASSIC, TF_DEFAULT_SIZE, 20280302), 1);

  g_assert_cmpuint (get_streak (rig, 3, 1), ==, 3);
  g_assert_cmpuint (get_streak (rig, 3, 2), ==, 3);
  g_assert_cmpuint (get_streak (rig, 3, 3), ==, 0);
}

static void
test_deleting_changes_nothing (TfRig *rig)
{
  g_autoptr (TfRecord) begun = NULL;

  play_day (rig, 5, 1, 1);
  play_day (rig, 5, 2, 10);
  begun = tf_rig_copy_game (rig);
  tf_library_delete (rig->library, tf_library_get_current_id (rig->library));
  play_day (rig, 5, 3, 1);
  tf_rig_reopen (rig);

  g_assert_cmpuint (tf_rig_count_games (rig), ==, 2);
  g_assert_cmpuint (get_streak (rig, 5, 3), ==, 3);
  play_day (rig, 5, 2, 0);
  tf_rig_assert_game (rig, begun);
}

static void
test_cut_line_is_no_challenge (TfRig *rig)
{
  g_autoptr (TfRecord) played = NULL;

  play_day (rig, 5, 1, 40);
  tf_rig_cut (rig, 30);
  played = tf_rig_copy_game (rig);
  play_day (rig, 5, 2, 0);
  play_day (rig, 5, 1, 0);
  tf_rig_assert_game (rig, played);
}

/* New York's 14 March 2027 has 23 hours. */
static void
test_clocks_change (TfRig *rig)
{
  g_autoptr (GTimeZone) zone = g_time_zone_new_identifier (NEW_YORK);
  g_autoptr (GAsyncResult) result = NULL;
  guint64 seed = 0;

  for (int day = 13; day <= 15; day++) {
    g_autoptr (GDateTime) now = g_date_time_new (zone, 2027, 3, day, 0, 30, 0);

    seed = tf_challenge_seed (now);
    play_on (rig, seed, seed, 1);
  }

  tf_daily_streak_async (rig->library, seed, NULL, tf_fixture_keep_result, &result);
  g_assert_cmpuint (tf_daily_streak_finish (rig->library, tf_fixture_await (&result), NULL), ==, 3);
}

static TfDailyLog *
read_log (TfRig *rig)
{
  g_autoptr (GAsyncResult) result = NULL;

  tf_daily_log_async (rig->library, NULL, tf_fixture_keep_result, &result);
  return tf_daily_log_finish (rig->library, tf_fixture_await (&result), NULL);
}

static void
test_past_day_mends_no_streak (TfRig *rig)
{
  g_autoptr (TfDailyLog) log = NULL;

  play_day (rig, 5, 1, 1);
  play_day (rig, 5, 3, 1);
  play_on (rig, 20280502, 20280503, 5);
  g_assert_cmpuint (get_streak (rig, 5, 3), ==, 1);

  tf_rig_reopen (rig);
  log = read_log (rig);
  g_assert_cmpuint (tf_daily_log_find (log, 20280502)->length, ==, 5);
  g_assert_false (tf_daily_log_is_kept (log, 20280502));
  g_assert_cmpuint (tf_daily_log_add_up (log).longest_streak, ==, 1);
}

static void
test_hint_holds_no_place (TfRig *rig)
{
  play_day (rig, 5, 1, 0);
  tf_game_note_hint (rig->game);
  play_day (rig, 5, 2, 1);
  play_on (rig, 20280501, 20280502, 1);
  g_assert_cmpuint (get_streak (rig, 5, 2), ==, 1);
}

/* It waited on the board, or after a hint in the history. */
static void
test_first_move_on_a_later_day (TfRig *rig)
{
  TfRecord *record = tf_challenge_deal (20280501, 20280501);

  tf_record_edit_info (record)->started -= 2 * G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND;
  tf_rig_start (rig, record, 0);
  tf_rig_reopen (rig);
  tf_rig_play (rig, 1);
  g_assert_cmpuint (tf_record_get_seed (tf_game_get_record (rig->game)), ==, 20280501);

  play_day (rig, 5, 2, 1);
  g_assert_cmpuint (get_streak (rig, 5, 2), ==, 1);
}

static void
test_finishing_later_keeps_the_day (TfRig *rig)
{
  play_day (rig, 5, 1, 1);
  play_day (rig, 5, 2, 1);
  play_on (rig, 20280501, 20280502, 5);
  g_assert_cmpuint (tf_game_get_position (rig->game)->turn, ==, 6);
  g_assert_cmpuint (get_streak (rig, 5, 2), ==, 2);
}

static void
test_totals (TfRig *rig)
{
  static const guint64 days[] = { 20271230, 20271231, 20280101, 20280103, 20280105, 20280106 };
  g_autoptr (TfDailyLog) log = NULL;
  TfDailyTotals totals;
  guint64 best = 0;

  for (guint i = 0; i < G_N_ELEMENTS (days); i++) {
    play_on (rig, days[i], days[i], 20);
    best = MAX (best, tf_game_get_position (rig->game)->score);
  }
  play_day (rig, 1, 7, 0);
  tf_rig_start (rig, tf_challenge_deal (20281399, 20280107), 1);

  log = read_log (rig);
  totals = tf_daily_log_add_up (log);
  g_assert_cmpuint (totals.n_played, ==, G_N_ELEMENTS (days));
  g_assert_cmpuint (totals.longest_streak, ==, 3);
  g_assert_cmpuint (totals.best_score, ==, best);
  g_assert_cmpuint (tf_daily_log_count_streak (log, 20280107), ==, 2);
  g_assert_null (tf_daily_log_find (log, 20280107));
}

static void
assert_result (const TfRecord *record, guint streak, const char *expected)
{
  g_autofree char *text = tf_result_text_for_game (record, streak);

  g_assert_cmpstr (text, ==, expected);
}

#define CHALLENGE "Twofold 2048, daily challenge of 2028-03-01\nScore: 512\nHighest tile: 512"
#define OTHER "Twofold 2048, Classic 2×2\nScore: 512\nHighest tile: 512\nMoves: 1"

static void
test_text_to_share (void)
{
  g_autoptr (TfRecord) record = tf_fixture_record (TF_CLASSIC, "256 256/0 0", 20280301);
  TfGameInfo *info = tf_record_edit_info (record);

  tf_record_push (record, TF_LEFT, 0);
  assert_result (record, 0, OTHER "\nCustom board");
  info->origin = TF_ORIGIN_DEALT;
  assert_result (record, 0, OTHER);

  info->origin = TF_ORIGIN_DAILY;
  assert_result (record, 3, CHALLENGE "\nStreak: 3 days");
  info->autoplayed = TRUE;
  assert_result (record, 0, CHALLENGE "\nPlayed with help");
  info->late = TRUE;
  assert_result (record, 0, CHALLENGE "\nPlayed on a later day\nPlayed with help");
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", NEW_YORK, TRUE);
  g_test_init (&argc, &argv, NULL);
  tf_rig_add_test ("/daily/same-for-everyone", test_same_for_everyone);
  tf_rig_add_test ("/daily/choosing-again-resumes", test_choosing_again_resumes);
  tf_rig_add_test ("/daily/streak", test_streak);
  tf_rig_add_test ("/daily/deleting-changes-nothing", test_deleting_changes_nothing);
  tf_rig_add_test ("/daily/cut-line-is-no-challenge", test_cut_line_is_no_challenge);
  tf_rig_add_test ("/daily/clocks-change", test_clocks_change);
  tf_rig_add_test ("/daily/past-day-mends-no-streak", test_past_day_mends_no_streak);
  tf_rig_add_test ("/daily/hint-holds-no-place", test_hint_holds_no_place);
  tf_rig_add_test ("/daily/first-move-on-a-later-day", test_first_move_on_a_later_day);
  tf_rig_add_test ("/daily/finishing-later-keeps-the-day", test_finishing_later_keeps_the_day);
  tf_rig_add_test ("/daily/totals", test_totals);
  g_test_add_func ("/daily/text-to-share", test_text_to_share);
  return g_test_run ();
}
