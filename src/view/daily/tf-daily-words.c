#include "tf-daily-words.h"

#include "tf-challenge.h"
#include "tf-locale.h"
#include "tf-words.h"

#include <glib/gi18n.h>

static char *
format_date (guint64 seed, const char *format)
{
  g_autoptr (GDateTime) date = tf_challenge_date (seed);

  return g_date_time_format (date, format);
}

char *
tf_daily_words_month (guint64 seed)
{
  /* Translators: the heading of a calendar, as a format for g_date_time_format(). %OB is the month
     and %Y the year. */
  /* xgettext:no-c-format */
  return format_date (seed, _ ("%OB %Y"));
}

char *
tf_daily_words_day (guint64 seed)
{
  /* Translators: a day, as a format for g_date_time_format(). %A is the weekday, %B the month and
     %-d the day of the month. */
  /* xgettext:no-c-format */
  return format_date (seed, _ ("%A, %B %-d"));
}

const char *
tf_daily_words_state (const TfSummary *game)
{
  if (game == NULL)
    /* Translators: of a day's challenge. */
    return _ ("Not played");

  return tf_board_is_over (&game->position.board) ? _ ("Game Over") : _ ("Unfinished");
}

char *
tf_daily_words_result (const TfSummary *game)
{
  g_autofree char *score = tf_locale_format_number (game->position.score);
  g_autofree char *tile = tf_words_tile (tf_board_highest (&game->position.board));
  /* Translators: a game's score, and its highest tile. */
  g_autofree char *figures = g_strdup_printf (_ ("Score %s · Tile %s"), score, tile);

  return tf_game_info_had_help (&game->info) ? tf_words_join (figures, _ ("With help"))
                                             : g_steal_pointer (&figures);
}
