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

char *
tf_result_text_for_challenge (const TfRecord *record, guint streak)
{
  const TfPosition *position = tf_record_get_position (record);
  const TfGameInfo *info = tf_record_get_info (record);
  g_autoptr (GDateTime) date = tf_challenge_date (tf_record_get_seed (record));
  g_autofree char *day = date != NULL ? g_date_time_format (date, "%F") : g_strdup ("");
  g_autofree char *score = tf_locale_format_number (position->score);
  g_autofree char *tile =
      g_strdup_printf ("%" G_GUINT64_FORMAT, tf_rank_value (tf_board_highest (&position->board)));
  GString *text = g_string_new (NULL);

  /* Translators: a result to share. The values are a date, a score and a tile such as 512. */
  g_string_printf (text, _ ("Twofold 2048, daily challenge of %s\nScore: %s\nHighest tile: %s"),
                   day, score, tile);

  if (tf_game_info_had_help (info))
    /* Translators: a line of a shared result. Help is undo, a hint or autoplay. */
    g_string_append_printf (text, "\n%s", _ ("Played with help"));

  if (streak > 0) {
    g_autofree char *line = tf_result_text_for_streak (streak);

    g_string_append_printf (text, "\n%s", line);
  }

  return g_string_free (text, FALSE);
}
