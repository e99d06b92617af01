#include "tf-drill.h"
#include "tf-fixtures.h"
#include "tf-reviewer.h"

static gboolean
answer (TfDrill *drill, TfDirection direction)
{
  if (!tf_drill_push (drill, direction))
    return FALSE;

  while (tf_drill_get_state (drill) == TF_DRILL_JUDGING)
    g_main_context_iteration (NULL, TRUE);
  return TRUE;
}

/* Answers with a move that the exercise accepts, or with one that it does not. */
static void
answer_exercise (TfDrill *drill, gboolean rightly)
{
  TfDirection direction = 0;

  while (tf_exercise_accepts (tf_drill_get_puzzle (drill)->exercise, direction) != rightly
         || !answer (drill, direction))
    g_assert_cmpint (++direction, <, TF_N_DIRECTIONS);
}

static void
test_lesson (void)
{
  g_autoptr (TfSolverWorker) worker = tf_solver_worker_new ();
  TfDrill *drill = tf_drill_new_for_lesson (&tf_lessons[0], worker);

  answer_exercise (drill, FALSE);
  g_assert_false (tf_drill_can_go_on (drill));

  while (tf_drill_get_state (drill) != TF_DRILL_FINISHED) {
    answer_exercise (drill, TRUE);
    g_assert_true (tf_drill_is_right (drill));
    g_assert_cmpint (tf_drill_get_merit (drill)->fault, !=, TF_FAULT_NONE);
    tf_drill_go_on (drill);
  }

  g_assert_cmpuint (tf_drill_get_score (drill), ==, TF_EXERCISES_PER_LESSON - 1);
  g_assert_finalize_object (drill);
}

static void
check_puzzle (TfDrill *drill, TfReviewer *reviewer)
{
  const TfPuzzle *puzzle = tf_drill_get_puzzle (drill);
  const TfVerdict *reviewed = tf_reviewer_get_verdict (reviewer, puzzle->turn);
  g_autoptr (TfGame) game = NULL;

  g_assert_true (answer (drill, puzzle->played));
  g_assert_false (tf_drill_is_right (drill));
  g_assert_cmpint (tf_drill_get_verdict (drill)->grade, ==, reviewed->grade);
  g_assert_cmpfloat (tf_drill_get_verdict (drill)->loss, ==, reviewed->loss);

  /* A second push is made from the puzzle's position too. */
  g_assert_true (answer (drill, reviewed->advice.moves[0].direction));
  g_assert_true (tf_drill_is_right (drill));
  g_object_get (drill, "game", &game, NULL);
  g_assert_cmpuint (tf_game_get_position (game)->turn, ==, 1);
}

static void
test_every_mistake_is_graded_as_in_review (void)
{
  g_autoptr (TfSolverWorker) worker = tf_solver_worker_new ();
  g_autoptr (TfRecord) record = tf_record_new_dealt (TF_CLASSIC, TF_DEFAULT_SIZE, 3);

  tf_fixture_play_until (record, G_MAXUINT, &(TfChance){ 3 });

  for (TfJudge judge = 0; judge < TF_N_JUDGES; judge++) {
    g_autoptr (TfReviewer) reviewer = tf_reviewer_new (record, &judge);
    const guint *counts = tf_reviewer_get_conclusion (reviewer)->counts;
    g_autoptr (GArray) puzzles = NULL;
    g_autoptr (TfDrill) drill = NULL;

    while (!tf_reviewer_is_done (reviewer))
      g_main_context_iteration (NULL, TRUE);
    puzzles = tf_reviewer_list_mistakes (reviewer, 1);
    drill = tf_drill_new (puzzles, worker);
    g_assert_cmpuint (tf_drill_get_length (drill), ==,
                      counts[TF_GRADE_MISTAKE] + counts[TF_GRADE_BLUNDER]);

    for (; tf_drill_get_state (drill) != TF_DRILL_FINISHED; tf_drill_go_on (drill))
      check_puzzle (drill, reviewer);
    g_assert_cmpuint (tf_drill_get_score (drill), ==, 0);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/drill/lesson", test_lesson);
  g_test_add_func ("/drill/every-mistake-is-graded-as-in-review",
                   test_every_mistake_is_graded_as_in_review);

  return g_test_run ();
}
