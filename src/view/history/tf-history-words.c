#include "tf-history-words.h"

#include "tf-clock-words.h"
#include "tf-locale.h"
#include "tf-period.h"
#include "tf-words.h"

#include <glib/gi18n.h>

/* Frees the fact. */
static void
add_fact (GString *text, char *fact)
{
  g_autofree char *both = tf_words_join (text->str, fact);

  g_string_assign (text, text->len > 0 ? both : fact);
  g_free (fact);
}

/* Empty for a time outside the calendar. */
static char *
format_time (gint64 unix_time, const char *format)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (unix_time);
  char *text = time != NULL ? g_date_time_format (time, format) : NULL;

  return text != NULL ? text : g_strdup ("");
}

static char *
name_day (gint64 unix_time)
{
  const gint64 now = g_get_real_time () / G_USEC_PER_SEC;
  const gint64 day = tf_period_begin (unix_time, 1);

  if (day == tf_period_begin (now, 1))
    return g_strdup (_ ("Today"));
  if (day == tf_period_begin (now, 2))
    return g_strdup (_ ("Yesterday"));

  /* Translators: a day in the history, like "Mon 4 January 2027". See g_date_time_format().
   * xgettext:no-c-format */
  return format_time (unix_time, _ ("%a %-d %B %Y"));
}

char *
tf_history_words_heading (const TfHistoryEntry *entry)
{
  GString *text = g_string_new (NULL);

  add_fact (text, entry->rank > 0 ? tf_words_variant (tf_summary_get_variant (entry->game))
                                  : name_day (entry->game->played));
  add_fact (text, tf_words_games (entry->group_size));
  return g_string_free (text, FALSE);
}

char *
tf_history_words_title (const TfHistoryEntry *entry)
{
  GString *text = g_string_new (NULL);

  if (entry->rank > 0) {
    g_autofree char *rank = tf_locale_format_number (entry->rank);

    /* Translators: a game's place in a ranking, like "#1". */
    add_fact (text, g_strdup_printf (_ ("#%s"), rank));
  }
  add_fact (text, tf_locale_format_number (entry->score));
  add_fact (text, tf_words_variant (tf_summary_get_variant (entry->game)));
  return g_string_free (text, FALSE);
}

char *
tf_history_words_figures (const TfHistoryEntry *entry)
{
  const TfSummary *game = entry->game;
  const guint moves = game->position.turn;
  g_autofree char *number = tf_locale_format_number (moves);
  GString *text = g_string_new (NULL);

  if (entry->rank > 0)
    add_fact (text, tf_words_date (game->played));
  else
    /* Translators: the time of day of a game, like "at 14:05". See g_date_time_format().
     * xgettext:no-c-format */
    add_fact (text, format_time (game->played, _ ("at %H:%M")));

  add_fact (text, g_strdup_printf (ngettext ("%s move", "%s moves", moves), number));
  add_fact (text, tf_clock_words_time (game->position.play_ms));
  return g_string_free (text, FALSE);
}

static char *
write_accuracy (const TfSummary *summary)
{
  g_autofree char *accuracy = tf_words_accuracy (summary->accuracy);

  if (summary->review == TF_REVIEW_CURRENT)
    return g_steal_pointer (&accuracy);

  /* Translators: %s is like "Accuracy 87%", from an earlier release that graded in another way. */
  return g_strdup_printf (_ ("%s (old scale)"), accuracy);
}

static void
add_help (GString *text, const TfGameInfo *info)
{
  if (info->strict)
    add_fact (text, g_strdup (_ ("Strict")));
  if (info->autoplayed)
    add_fact (text, g_strdup (_ ("Autoplay")));
  if (info->undos > 0)
    add_fact (text, g_strdup_printf (ngettext ("%u undo", "%u undos", info->undos), info->undos));
  if (info->hints > 0)
    add_fact (text, g_strdup_printf (ngettext ("%u hint", "%u hints", info->hints), info->hints));
}

char *
tf_history_words_state (const TfHistoryEntry *entry)
{
  const TfSummary *game = entry->game;
  const TfGameKind kind = tf_summary_get_kind (game);
  GString *text = g_string_new (NULL);

  /* Translators: the states of a game in the history. */
  add_fact (text, g_strdup (tf_board_is_over (&game->position.board) ? _ ("Finished")
                                                                     : _ ("Unfinished")));
  if (kind.name != NULL)
    add_fact (text, g_strdup (_ (kind.name)));
  add_help (text, &game->info);

  if (entry->score != game->position.score) {
    g_autofree char *score = tf_locale_format_number (game->position.score);

    /* Translators: a game is ranked by the score that counts. %s is another, that on its board. */
    add_fact (text, g_strdup_printf (_ ("Now at %s"), score));
  }
  if (game->accuracy != TF_NO_ACCURACY)
    add_fact (text, write_accuracy (game));

  return g_string_free (text, FALSE);
}
