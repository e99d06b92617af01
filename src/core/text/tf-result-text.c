#include "tf-result-text.h"

#include "tf-challenge.h"
#include "tf-locale.h"

#include <glib/gi18n.h>

char *
tf_result_text_for_streak (guint streak)
{
  /* Translators: the number of days in a row on which the daily challenge was played. */
  return g_strdup_printf (ngettext ("Streak: %u day", "Streak: %u days", streak), streak);
}

static char *
write_figures (const TfRecord *record, GDateTime *date)
{
  const TfPosition *position = tf_record_get_position (record);
  const TfSize size = position->board.size;
  g_autofree char *day = date != NULL ? g_date_time_format (date, "%F") : NULL;
  g_autofree char *score = tf_locale_format_number (position->score);
  g_autofree char *moves = tf_locale_format_number (position->turn);
  g_autofree char *tile =
      g_strdup_printf ("%" G_GUINT64_FORMAT, tf_rank_value (tf_board_highest (&position->board)));

  if (day != NULL)
    /* Translators: a result to share. The values are a date, a score and a tile such as 512. */
    return g_strdup_printf (_ ("Twofold 2048, daily challenge of %s\nScore: %s\nHighest tile: %s"),
                            day, score, tile);

  /* Translators: a result to share. The values are a rule set's name, rows and columns, a score, a
     tile such as 512, and a number of moves. */
  return g_strdup_printf (_ ("Twofold 2048, %s %u×%u\nScore: %s\nHighest tile: %s\nMoves: %s"),
                          _ (tf_record_get_rules (record)->name), size.rows, size.columns, score,
                          tile, moves);
}

static void
add_line (GString *text, const char *line)
{
  g_string_append_printf (text, "\n%s", line);
}

char *
tf_result_text_for_game (const TfRecord *record, guint streak)
{
  const TfGameKind kind = tf_record_get_kind (record);
  const TfGameInfo *info = tf_record_get_info (record);
  g_autoptr (GDateTime) date =
      tf_challenge_is (record) ? tf_challenge_date (tf_record_get_seed (record)) : NULL;
  g_autofree char *figures = write_figures (record, date);
  g_autofree char *days = tf_result_text_for_streak (streak);
  GString *text = g_string_new (figures);

  if (kind.name != NULL && date == NULL)
    add_line (text, _ (kind.name));
  if (info->late)
    add_line (text, tf_result_text_for_lateness ());
  if (tf_game_info_had_help (info))
    /* Translators: a line of a shared result. Help is undo, a hint or autoplay. */
    add_line (text, _ ("Played with help"));
  if (streak > 0)
    add_line (text, days);

  return g_string_free (text, FALSE);
}

const char *
tf_result_text_for_lateness (void)
{
  /* Translators: of a daily challenge that was not begun on its own day. */
  return _ ("Played on a later day");
}
