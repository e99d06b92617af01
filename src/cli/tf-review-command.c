#include "tf-command.h"
#include "tf-review.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define POLL_US (G_USEC_PER_SEC / 100)

static void
print_row (const TfRecord *record, const TfMark *mark, guint index)
{
  char loss[G_ASCII_DTOSTR_BUF_SIZE];
  char chance[G_ASCII_DTOSTR_BUF_SIZE] = "-";

  if (mark->has_chances)
    g_ascii_formatd (chance, sizeof chance, "%.4f", tf_mark_get_chance_after (mark));

  printf ("%u\t%c\t%c\t%s\t%s\t%s\t%s\n", index + 1,
          tf_direction_letter (tf_record_get_turn (record, index).direction),
          tf_direction_letter (mark->best),
          g_ascii_formatd (loss, sizeof loss, "%.6f", tf_mark_get_loss (mark)),
          tf_grade_id (mark->grade), chance, tf_fault_id (mark->fault));
}

static void
print_line (const char *line)
{
  if (line != NULL)
    g_printerr ("%s\n", line);
}

static void
print_summary (const TfRecord *record, TfReview *review)
{
  const TfConclusion *conclusion = tf_review_get_conclusion (review);
  g_autofree char *calm = tf_conclusion_describe_calm (conclusion);
  g_autofree char *habit = tf_conclusion_describe_habit (conclusion);
  g_autofree char *luck = tf_conclusion_describe_luck (conclusion);
  double chance = 0;

  if (tf_review_get_warning (review) != NULL)
    g_printerr ("twofold-cli: %s\n", tf_review_get_warning (review));

  if (conclusion->has_accuracy)
    /* Translators: how well a game was played. */
    g_printerr (_ ("Accuracy: %.1f%%\n"), 100 * conclusion->accuracy);
  else if (!conclusion->calm)
    g_printerr (_ ("Too few moves have a grade to give an accuracy\n"));
  print_line (calm);

  for (TfGrade grade = TF_GRADE_UNGRADED; grade < TF_N_GRADES; grade++)
    g_printerr ("  %-12s%u\n", tf_grade_id (grade), conclusion->counts[grade]);

  for (guint i = 0; i < conclusion->n_turning_points; i++) {
    const guint turn = conclusion->turning_points[i];

    /* Translators: a move's number, and how much worse it was than the best move. */
    g_printerr (_ ("Turning point: move %u gave away %.0f%%\n"), turn + 1,
                100 * tf_mark_get_loss (&tf_review_get_marks (review)[turn]));
  }

  if (tf_review_find_bad_luck (record, &chance))
    /* Translators: the number is a percentage. */
    g_printerr (_ ("Bad luck: the chance that the last tile would end the game was %.0f%%\n"),
                100 * chance);

  print_line (habit);
  print_line (luck);
  if (conclusion->n_turns > 0)
    print_line (tf_judge_describe (tf_review_get_judge (review)));
}

/* Stops early if the output fails; main() reports that. */
static void
print_review (const TfRecord *record, TfReview *review)
{
  const guint length = tf_record_get_length (record);

  puts ("turn\tplayed\tbest\tloss\tgrade\tchance\treason");

  for (guint printed = 0; fflush (stdout) == 0;) {
    if (printed == length) {
      print_summary (record, review);
      return;
    }

    if (tf_review_get_solving (review) > 0)
      tf_command_show_solving (tf_review_get_solving (review));
    else
      /* Translators: progress, as moves graded and moves in all. */
      tf_command_show_progress (_ ("Moves: %u of %u"), printed, length);
    g_usleep (POLL_US);
    tf_command_clear_progress ();

    for (const guint ready = tf_review_poll (review); printed < ready; printed++)
      print_row (record, &tf_review_get_marks (review)[printed], printed);
  }
}

gboolean
tf_command_review (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_autofree char *level_text = NULL;
  g_autofree char *judge_text = NULL;
  g_autoptr (TfReview) review = NULL;
  g_autoptr (TfRecord) whole = NULL;
  g_autoptr (TfRecord) played = NULL;
  const GOptionEntry entries[] = {
    tf_command_level_option (&level_text),
    { "judge", 0, 0, G_OPTION_ARG_STRING, &judge_text,
      _ ("Who grades the moves; by default, the one that fits the game"), "coach|solver" },
    G_OPTION_ENTRY_NULL,
  };
  TfJudge judge = TF_JUDGE_COACH;
  TfLevel level = TF_REVIEW_LEVEL;

  if (!tf_command_parse (context, entries, arguments, 1, error)
      || !tf_command_parse_level (level_text, &level, error)
      || (judge_text != NULL && !tf_judge_parse (judge_text, &judge, error)))
    return FALSE;

  whole = tf_command_load ((*arguments)[1], error);
  if (whole == NULL)
    return FALSE;

  /* Moves that were undone are no part of the game. */
  played = tf_record_branch (whole, tf_record_get_position (whole)->turn);
  g_clear_pointer (&whole, tf_record_free);

  review = judge_text != NULL ? tf_review_start_with_judge (played, level, judge)
                              : tf_review_start (played, level);
  print_review (played, review);
  return TRUE;
}
