#include "tf-fixtures.h"
#include "tf-lessons.h"
#include "tf-players.h"
#include "tf-verdict.h"

static void
check_exercise (TfCoach *coach, const TfExercise *exercise)
{
  const TfBoard board = tf_exercise_get_board (exercise);
  const TfAdvice hint = tf_coach_advise (coach, TF_CLASSIC, &board, TF_REVIEW_LEVEL);
  guint n_right = 0;

  g_test_message ("%s", exercise->board);
  for (guint i = 0; i < hint.count; i++) {
    const TfDirection move = hint.moves[i].direction;
    const TfVerdict verdict =
        tf_review_judge (coach, TF_JUDGE_COACH, TF_CLASSIC, &board, move, TF_REVIEW_LEVEL);
    const gboolean right = tf_exercise_accepts (exercise, move);

    n_right += right;
    g_assert_cmpint (verdict.grade <= TF_GRADE_GOOD, ==, right);
    g_assert_cmpint (verdict.reason.fault == TF_FAULT_NONE, ==, right);
  }

  g_assert_cmpuint (n_right, ==, strlen (exercise->answers));
  g_assert_cmpuint (n_right, <, hint.count);
}

static void
test_coach_agrees (void)
{
  g_autoptr (TfCoach) coach = tf_fixture_coach ();

  for (guint i = 0; i < TF_N_LESSONS; i++)
    for (guint j = 0; j < TF_EXERCISES_PER_LESSON; j++)
      check_exercise (coach, &tf_lessons[i].exercises[j]);
}

/* The rules that the lessons give are enough to solve their exercises. */
static void
test_pupil_passes (void)
{
  g_auto (TfStranger) pupil = tf_stranger_new (TF_PUPIL);

  for (guint i = 0; i < TF_N_LESSONS * TF_EXERCISES_PER_LESSON; i++) {
    const TfExercise *exercise =
        &tf_lessons[i / TF_EXERCISES_PER_LESSON].exercises[i % TF_EXERCISES_PER_LESSON];
    const TfBoard board = tf_exercise_get_board (exercise);

    g_assert_true (tf_exercise_accepts (
        exercise, tf_stranger_choose (&pupil, TF_CLASSIC_ARENA, tf_fixture_pack (&board), NULL)));
  }
}

static void
test_pupil_wins (void)
{
  g_auto (TfStranger) pupil = tf_stranger_new (TF_PUPIL);
  TfChance chance = { 1 };
  guint wins = 0;

  for (guint game = 0; game < 100; game++)
    wins += tf_stranger_makes (&pupil, TF_CLASSIC_ARENA, tf_arena_deal (TF_CLASSIC_ARENA, &chance),
                               11, &chance);

  g_assert_cmpuint (wins, >=, 25);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/lessons/coach-agrees", test_coach_agrees);
  g_test_add_func ("/lessons/pupil-passes", test_pupil_passes);
  g_test_add_func ("/lessons/pupil-wins", test_pupil_wins);

  return g_test_run ();
}
