#include "tf-fixtures.h"
#include "tf-players.h"
#include "tf-review.h"

static void
check_turn (TfReview *review, TfCoach *coach, TfJudge judge, const TfRecord *game, guint turn)
{
  const TfBoard board = tf_record_position_at (game, turn).board;
  const TfBoard next = tf_record_position_at (game, turn + 1).board;
  const TfDirection played = tf_record_get_turn (game, turn).direction;
  const TfVerdict expected =
      tf_review_judge (coach, judge, TF_CLASSIC, &board, played, TF_LEVEL_QUICK);
  const TfVerdict again = tf_review_get_verdict (review, turn);
  const TfMark *mark = &tf_review_get_marks (review)[turn];

  g_assert_cmpmem (&again.advice.moves, sizeof again.advice.moves, &expected.advice.moves,
                   sizeof expected.advice.moves);
  g_assert_cmpint (again.grade, ==, expected.grade);
  g_assert_cmpint (mark->grade, ==, expected.grade);
  g_assert_cmpint (mark->fault, ==, expected.reason.fault);
  g_assert_cmpint (mark->best, ==, expected.advice.moves[0].direction);
  g_assert_cmpint (mark->milestone, ==, tf_board_highest (&next) > tf_board_highest (&board));
  g_assert_cmpint (mark->fatal, ==, turn + 1 == tf_record_get_length (game));
  g_assert_cmpfloat_with_epsilon (tf_mark_get_loss (mark), expected.loss, 1e-6);
  g_assert_cmpfloat_with_epsilon (tf_mark_get_chance_before (mark), expected.advice.moves[0].chance,
                                  1e-4);
  g_assert_cmpfloat_with_epsilon (tf_mark_get_chance_after (mark),
                                  tf_advice_find (&expected.advice, played)->chance, 1e-4);
}

static void
test_judges_every_turn (void)
{
  g_autoptr (TfCoach) coach = tf_fixture_coach ();
  g_autoptr (TfRecord) game =
      tf_player_play_game (&(TfPlayer){ 0 }, TF_CLASSIC, TF_DEFAULT_SIZE, 1);

  for (TfJudge judge = 0; judge < TF_N_JUDGES; judge++) {
    g_autoptr (TfRecord) lent = tf_record_copy (game);
    g_autoptr (TfReview) review = NULL;

    /* Neither the cursor nor what becomes of the record matters. */
    tf_record_seek (lent, 3);
    review = judge == TF_JUDGE_COACH ? tf_review_start (lent, TF_LEVEL_QUICK)
                                     : tf_review_start_with_judge (lent, TF_LEVEL_QUICK, judge);
    g_clear_pointer (&lent, tf_record_free);

    for (guint i = 0; i < tf_record_get_length (game); i++) {
      while (tf_review_poll (review) <= i)
        g_thread_yield ();

      check_turn (review, coach, judge, game, i);
    }

    g_assert_cmpuint (tf_review_get_conclusion (review)->n_turns, ==, tf_record_get_length (game));
    g_assert_cmpint (tf_review_get_judge (review).judge, ==, judge);
    g_assert_null (tf_review_get_warning (review));
  }
}

static double
find_accuracy (const TfRules *rules, const TfPlayer *player, guint64 seed)
{
  g_autoptr (TfRecord) game = tf_record_new_dealt (rules, TF_DEFAULT_SIZE, seed);
  g_autoptr (TfReview) review = NULL;

  tf_player_play_until (player, game, 500);
  review = tf_review_start (game, TF_LEVEL_QUICK);
  tf_review_wait (review);
  return tf_review_get_conclusion (review)->accuracy;
}

/* The last two have the same score, near enough. */
static void
test_accuracy_follows_the_moves (void)
{
  g_autoptr (TfSolver) solver = tf_fixture_solver ();
  g_auto (TfStranger) pupil = tf_stranger_new (TF_PUPIL);
  const double pupils = find_accuracy (TF_CLASSIC, &(TfPlayer){ .stranger = &pupil }, 1);

  g_assert_cmpfloat (find_accuracy (TF_CLASSIC, &(TfPlayer){ .slip_percent = 100 }, 1), <,
                     pupils - 0.2);
  g_assert_cmpfloat (find_accuracy (TF_CLASSIC, &(TfPlayer){ .solver = solver }, 1), >,
                     pupils + 0.02);
}

/* Risks are several times as high in Even Odds, and must not make it the more forgiving game. */
static void
test_accuracy_has_one_scale (void)
{
  const TfPlayer random = { .slip_percent = 100 };
  const guint n_games = 12;
  double lead = 0;

  for (guint seed = 0; seed < n_games; seed++)
    lead += find_accuracy (TF_EVEN_ODDS, &random, seed) - find_accuracy (TF_CLASSIC, &random, seed);

  g_assert_cmpfloat_with_epsilon (lead / n_games, 0, 0.1);
}

static void
test_empty (void)
{
  g_autoptr (TfRecord) game = tf_record_new_dealt (TF_CLASSIC, TF_DEFAULT_SIZE, 1);
  g_autoptr (TfReview) review = tf_review_start (game, TF_REVIEW_LEVEL);

  g_assert_cmpuint (tf_review_poll (review), ==, 0);
}

static TfReview *
start_long_review (guint length)
{
  g_autoptr (TfRecord) game = tf_record_new_dealt (TF_CLASSIC, (TfSize){ 9, 9 }, 1);
  TfReview *review = NULL;

  tf_player_play_until (&(TfPlayer){ .slip_percent = 100 }, game, length);
  g_assert_cmpuint (tf_record_get_length (game), ==, length);
  review = tf_review_start (game, TF_REVIEW_LEVEL);
  while (tf_review_poll (review) == 0)
    g_thread_yield ();

  return review;
}

static void
test_cancel (void)
{
  g_autoptr (TfReview) review = start_long_review (20000);

  tf_review_cancel (review);
  g_assert_cmpuint (tf_review_wait (review), <, 10000);
}

static guint
count_threads (void)
{
  g_autoptr (GDir) threads = g_dir_open ("/proc/self/task", 0, NULL);
  guint count = 0;

  while (g_dir_read_name (threads) != NULL)
    count++;

  return count;
}

/* To finish this review would take minutes, which is more than the test is given. */
static void
test_free_stops_the_workers (void)
{
  TfReview *review = start_long_review (500000);

  g_assert_cmpuint (count_threads (), >, 1);
  tf_review_free (review);
  while (count_threads () > 1)
    g_thread_yield ();
}

static void
test_missing_weights (void)
{
  g_autofree char *data_dir = g_strdup (g_getenv ("TWOFOLD_DATA_DIR"));
  g_autoptr (TfRecord) game =
      tf_player_play_game (&(TfPlayer){ 0 }, TF_CLASSIC, TF_DEFAULT_SIZE, 1);
  g_autoptr (TfReview) review = NULL;

  g_setenv ("TWOFOLD_DATA_DIR", "nowhere", TRUE);
  review = tf_review_start (game, TF_LEVEL_QUICK);
  g_assert_cmpuint (tf_review_wait (review), ==, tf_record_get_length (game));
  g_setenv ("TWOFOLD_DATA_DIR", data_dir, TRUE);

  tf_assert_contains (tf_review_get_warning (review), "nowhere");
  g_assert_cmpint (tf_review_get_judge (review).ground, ==, TF_GROUND_NO_COACH);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/review/judges-every-turn", test_judges_every_turn);
  g_test_add_func ("/review/accuracy-follows-the-moves", test_accuracy_follows_the_moves);
  g_test_add_func ("/review/accuracy-has-one-scale", test_accuracy_has_one_scale);
  g_test_add_func ("/review/empty", test_empty);
  g_test_add_func ("/review/cancel", test_cancel);
  g_test_add_func ("/review/free-stops-the-workers", test_free_stops_the_workers);
  g_test_add_func ("/review/missing-weights", test_missing_weights);

  return g_test_run ();
}
