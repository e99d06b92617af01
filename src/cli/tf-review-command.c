#include "tf-command.h"
#include "tf-review.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define POLL_US (G_USEC_PER_SEC / 100)

static void
print_row (const TfRecord *record, const TfVerdict *verdict, guint index)
{
  char loss[G_ASCII_DTOSTR_BUF_SIZE];

  printf ("%u\t%c\t%c\t%s\t%s\n", index + 1,
          tf_direction_letter (tf_record_get_turn (record, index).direction),
          tf_direction_letter (verdict->advice.moves[0].direction),
          g_ascii_formatd (loss, sizeof loss, "%.6f", verdict->loss), tf_grade_id (verdict->grade));
}

static void
print_summary (const TfRecord *record, const TfVerdict *verdicts)
{
  const TfReviewSummary summary = tf_review_summarise (verdicts, tf_record_get_length (record));
  double chance = 0;

  if (summary.has_accuracy)
    /* Translators: how well a game was played. */
    g_printerr (_ ("Accuracy: %.1f%%\n"), 100 * summary.accuracy);
  else
    g_printerr (_ ("Too few moves have a grade to give an accuracy\n"));

  for (TfGrade grade = TF_GRADE_UNGRADED; grade < TF_N_GRADES; grade++)
    g_printerr ("  %-12s%u\n", tf_grade_id (grade), summary.counts[grade]);

  for (guint i = 0; i < summary.n_turning_points; i++)
    /* Translators: a move's number, and how much worse it was than the best move. */
    g_printerr (_ ("Turning point: move %u gave away %.0f%%\n"), summary.turning_points[i] + 1,
                100.0 * verdicts[summary.turning_points[i]].loss);

  if (tf_review_find_bad_luck (record, &chance))
    /* Translators: the number is a percentage. */
    g_printerr (_ ("Bad luck: the chance that the last tile would end the game was %.0f%%\n"),
                100 * chance);
}

/* Stops early if the output fails; main() reports that. */
static void
review_game (const TfRecord *record, TfLevel level)
{
  const guint length = tf_record_get_length (record);
  g_autoptr (TfReview) review = tf_review_start (record, level);
  const TfVerdict *verdicts = tf_review_get_verdicts (review);

  puts ("turn\tplayed\tbest\tloss\tgrade");

  for (guint printed = 0; fflush (stdout) == 0;) {
    if (printed == length) {
      if (tf_review_get_warning (review) != NULL)
        tf_command_complain (&(GError){ .message = (char *) tf_review_get_warning (review) });
      print_summary (record, verdicts);
      return;
    }

    /* Translators: progress, as moves graded and moves in all. */
    tf_command_show_progress (_ ("Moves: %u of %u"), printed, length);
    g_usleep (POLL_US);
    tf_command_clear_progress ();

    for (const guint ready = tf_review_poll (review); printed < ready; printed++)
      print_row (record, &verdicts[printed], printed);
  }
}

gboolean
tf_command_review (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_autofree char *level_text = NULL;
  g_autoptr (TfRecord) whole = NULL;
  g_autoptr (TfRecord) played = NULL;
  const GOptionEntry entries[] = { tf_command_level_option (&level_text), G_OPTION_ENTRY_NULL };
  TfLevel level = TF_REVIEW_LEVEL;

  if (!tf_command_parse (context, entries, arguments, 1, error)
      || !tf_command_parse_level (level_text, &level, error))
    return FALSE;

  if ((*arguments)[1] == NULL) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("No file given"));
    return FALSE;
  }

  whole = tf_command_load ((*arguments)[1], error);
  if (whole == NULL)
    return FALSE;

  /* Moves that were undone are no part of the game. */
  played = tf_record_branch (whole, tf_record_get_position (whole)->turn);
  review_game (played, level);
  return TRUE;
}
