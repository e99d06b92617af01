#include "tf-claims.h"
#include "tf-fixtures.h"
#include "tf-players.h"
#include "tf-reason-words.h"
#include "tf-verdict.h"

static gboolean
is_legal (const TfRules *rules, TfBoard board, TfDirection direction)
{
  TfSlide slide;

  return tf_rules_push (rules, &board, direction, &slide);
}

static void
check_board (const TfRules *rules, const TfBoard *board, guint counts[TF_N_FAULTS])
{
  for (guint i = 0; i < TF_N_DIRECTIONS * TF_N_DIRECTIONS; i++) {
    const TfDirection worse = i / TF_N_DIRECTIONS;
    const TfDirection better = i % TF_N_DIRECTIONS;
    TfReason reason = { TF_FAULT_NONE };

    if (is_legal (rules, *board, worse) && is_legal (rules, *board, better))
      reason = tf_reason_find (rules, board, worse, better);

    counts[reason.fault]++;
    if (reason.fault == TF_FAULT_NONE)
      continue;

    if (!tf_claim_holds (&reason, rules, board, worse, better)
        || tf_claim_holds (&reason, rules, board, better, worse))
      g_error ("“%s” is false of %c against %c on %s", tf_reason_describe (&reason),
               tf_direction_letter (worse), tf_direction_letter (better),
               tf_board_to_string (board));

    for (guint j = 0; j < reason.n_cells; j++)
      g_assert_cmpuint (board->cells[reason.cells[j]], !=, 0);
  }
}

/* For any two moves, on any size and under any rules. */
static void
test_true_of_one_move_only (void)
{
  static const TfSize sizes[] = { { 4, 4 }, { 2, 3 }, { 4, 4 }, { 3, 3 },
                                  { 4, 4 }, { 3, 5 }, { 5, 4 } };
  g_auto (TfStranger) pupil = tf_stranger_new (TF_PUPIL);
  guint counts[TF_N_FAULTS] = { 0 };

  for (guint seed = 0; seed < TF_N_RULES * G_N_ELEMENTS (sizes); seed++) {
    const TfRules *rules = &tf_rule_sets[seed % TF_N_RULES];
    const TfSize size = sizes[seed / TF_N_RULES];
    const TfPlayer player = { .slip_percent = 3,
                              .stranger = tf_size_equal (size, TF_DEFAULT_SIZE) ? &pupil : NULL };
    g_autoptr (TfRecord) game = tf_player_play_game (&player, rules, size, seed);
    const guint length = tf_record_get_length (game);

    for (guint back = 1; back <= length; back += 1 + back / 30) {
      const TfBoard board = tf_record_position_at (game, length - back).board;

      check_board (rules, &board, counts);
    }
  }

  for (TfFault fault = 0; fault < TF_N_FAULTS; fault++)
    g_assert_cmpuint (counts[fault], >, 0);
}

static void
test_most_mistakes_have_one (void)
{
  g_autoptr (TfCoach) coach = tf_fixture_coach ();
  guint n_mistakes = 0;
  guint n_explained = 0;

  for (guint i = 0; i < TF_N_STRANGERS; i++) {
    g_auto (TfStranger) stranger = tf_stranger_new (i);
    g_autoptr (TfRecord) game =
        tf_player_play_game (&(TfPlayer){ .stranger = &stranger }, TF_CLASSIC, TF_DEFAULT_SIZE, i);

    for (guint turn = 0; turn < tf_record_get_length (game); turn++) {
      const TfBoard board = tf_record_position_at (game, turn).board;
      const TfVerdict verdict =
          tf_review_judge (coach, TF_JUDGE_COACH, TF_CLASSIC, &board,
                           tf_record_get_turn (game, turn).direction, TF_LEVEL_QUICK);

      n_mistakes += verdict.grade >= TF_GRADE_MISTAKE;
      n_explained += verdict.grade >= TF_GRADE_MISTAKE && verdict.reason.fault != TF_FAULT_NONE;
    }
  }

  g_assert_cmpuint (n_mistakes, >, 100);
  g_assert_cmpuint (100 * n_explained / n_mistakes, >=, 80);
}

static void
test_marks_its_tiles (void)
{
  const TfBoard board = tf_fixture_board ("2 0 0 2/0 0 2 8/16 64 16 8/1024 256 64 32");
  const TfReason reason = tf_reason_find (TF_CLASSIC, &board, TF_UP, TF_DOWN);
  const guint8 home_row[] = { 12, 13, 14, 15 };

  g_assert_cmpmem (reason.cells, reason.n_cells, home_row, sizeof home_row);
}

/* After a push left only a 4 ends the game. */
static void
test_gives_the_odds (void)
{
  const TfBoard board = tf_fixture_board ("64 16 32/4 64 2/0 8 16");
  const TfReason reason = tf_reason_find (TF_CLASSIC, &board, TF_LEFT, TF_DOWN);
  const TfAdvice hint = { .count = 2, .moves = { { TF_DOWN, .fine = TRUE }, { TF_LEFT } } };
  const TfReason hints = tf_reason_for_hint (TF_CLASSIC, &board, &hint);
  g_autofree char *blame = tf_reason_describe (&reason);
  g_autofree char *praise = tf_reason_describe_hint (&hints, &hint);

  g_assert_cmpstr (blame, ==, "Risks losing at once (10%)");
  g_assert_cmpstr (praise, ==, "Cannot lose at once");
}

/* Nothing graver is true of these moves. */
static void
test_last_resorts (void)
{
  static const struct {
    const char *board;
    TfDirection worse;
    const char *reason;
  } cases[] = {
    { "2 4 0 2/4 4 0 0/4 32 16 32/1024 512 256 64", TF_DOWN,
      "May force 1024 out of its corner (2%)" },
    { "2 4 4 2/8 32 4 0/32 64 256 16/1024 512 4 128", TF_DOWN, "Misses a way to merge two 32s" },
    { "2 4 2 0/8 8 32 2/32 64 128 4/1024 512 256 64", TF_LEFT, "Leaves two 4s further apart" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    const TfBoard board = tf_fixture_board (cases[i].board);
    const TfReason reason = tf_reason_find (TF_CLASSIC, &board, cases[i].worse, TF_RIGHT);
    g_autofree char *words = tf_reason_describe (&reason);

    g_assert_cmpstr (words, ==, cases[i].reason);
  }
}

/* Libraries store these, so they never change. */
static void
test_ids_and_words (void)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (TfFault fault = TF_FAULT_NONE + 1; fault < TF_N_FAULTS; fault++) {
    g_autofree char *blame = tf_reason_describe (&(TfReason){ fault, 3, 0.5F });
    g_autofree char *habit = tf_fault_describe_habit (fault, 4);

    g_assert_nonnull (blame);
    tf_assert_contains (habit, " 4 times");
    g_assert_cmpint (tf_fault_from_id (tf_fault_id (fault)), ==, fault);
    g_string_append_printf (ids, "%s ", tf_fault_id (fault));
  }

  g_assert_cmpstr (ids->str, ==,
                   "risks-loss lifts-home-row leaves-corner misses-corner risks-corner "
                   "forces-move breaks-chain traps-tile wedges-tile misses-merge misses-pair "
                   "misses-plan parts-pair misses-link strays-tile opens-home-row crowds-board ");
  g_assert_cmpint (tf_fault_from_id ("from-a-later-release"), ==, TF_FAULT_NONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/reason/true-of-one-move-only", test_true_of_one_move_only);
  g_test_add_func ("/reason/most-mistakes-have-one", test_most_mistakes_have_one);
  g_test_add_func ("/reason/marks-its-tiles", test_marks_its_tiles);
  g_test_add_func ("/reason/gives-the-odds", test_gives_the_odds);
  g_test_add_func ("/reason/last-resorts", test_last_resorts);
  g_test_add_func ("/reason/ids-and-words", test_ids_and_words);

  return g_test_run ();
}
