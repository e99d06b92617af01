/* Compares the general search's grades on 2x3 with those that exact values give. */

#include "tf-exhaustive.h"
#include "tf-players.h"
#include "tf-verdict.h"

#include <stdio.h>

#define FIRST_SEED 1000000
#define N_GAMES 300

typedef struct {
  /* By the grade given, and then by the true one. */
  guint counts[TF_N_GRADES][TF_N_GRADES];
} Table;

static void
compare_game (Table *table, TfCoach *coach, TfExhaustive *exhaustive, const TfRecord *record)
{
  for (guint i = 0; i < tf_record_get_length (record); i++) {
    const TfBoard board = tf_record_position_at (record, i).board;
    const TfDirection played = tf_record_get_turn (record, i).direction;
    const TfVerdict verdict = tf_review_judge (coach, TF_JUDGE_SOLVER, exhaustive->rules, &board,
                                               played, TF_REVIEW_LEVEL);
    const double loss = 1
                        - tf_exhaustive_rate (exhaustive, &board, played)
                              / tf_exhaustive_rate_best (exhaustive, &board);

    table->counts[verdict.grade][tf_grade_for_loss (TF_JUDGE_SOLVER, (float) loss)]++;
  }
}

static void
print_table (const Table *table)
{
  printf ("%-12s", "given\\true");
  for (TfGrade truth = TF_GRADE_BEST; truth < TF_N_GRADES; truth++)
    printf ("%12s", tf_grade_id (truth));

  for (TfGrade given = TF_GRADE_UNGRADED; given < TF_N_GRADES; given++) {
    printf ("\n%-12s", tf_grade_id (given));
    for (TfGrade truth = TF_GRADE_BEST; truth < TF_N_GRADES; truth++)
      printf ("%12u", table->counts[given][truth]);
  }

  puts ("\n");
}

int
main (void)
{
  g_autoptr (TfCoach) coach = tf_coach_new ();

  for (const TfRules *rules = tf_rule_sets; rules < tf_rule_sets + TF_N_RULES; rules++) {
    g_auto (TfExhaustive) exhaustive = { rules };
    Table table = { 0 };

    /* From the solver's own play down to random play. */
    for (guint i = 0; i < N_GAMES; i++) {
      const TfPlayer player = { .solver = tf_coach_get_solver (coach),
                                .slip_percent = 100 * i / N_GAMES };
      g_autoptr (TfRecord) record =
          tf_player_play_game (&player, rules, (TfSize){ 2, 3 }, FIRST_SEED + i);

      compare_game (&table, coach, &exhaustive, record);
    }

    printf ("%u games of %s\n", N_GAMES, rules->id);
    print_table (&table);
  }

  return EXIT_SUCCESS;
}
