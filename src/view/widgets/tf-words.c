#include "tf-words.h"

#include "tf-conclusion.h"
#include "tf-locale.h"

#include <glib/gi18n.h>

const char *
tf_words_direction (TfDirection direction)
{
  static const char *const names[TF_N_DIRECTIONS] = {
    [TF_LEFT] = NC_ ("direction", "Left"),
    [TF_UP] = NC_ ("direction", "Up"),
    [TF_RIGHT] = NC_ ("direction", "Right"),
    [TF_DOWN] = NC_ ("direction", "Down"),
  };

  return g_dpgettext2 (NULL, "direction", names[direction]);
}

char *
tf_words_tile (TfRank rank)
{
  /* Translators: a screen reader's word for a cell with no tile. */
  return rank == 0 ? g_strdup (_ ("Empty"))
                   : g_strdup_printf ("%" G_GUINT64_FORMAT, tf_rank_value (rank));
}

char *
tf_words_row (const TfBoard *board, guint row)
{
  g_auto (GStrv) tiles = g_new0 (char *, board->size.columns + 1);
  g_autofree char *list = NULL;

  for (guint column = 0; column < board->size.columns; column++)
    tiles[column] = tf_words_tile (board->cells[row * board->size.columns + column]);

  list = g_strjoinv (", ", tiles);
  /* Translators: spoken. %s is the row's tiles, like "16, Empty, 2". */
  return g_strdup_printf (_ ("Row %u: %s."), row + 1, list);
}

char *
tf_words_board (const TfBoard *board)
{
  g_auto (GStrv) rows = g_new0 (char *, board->size.rows + 1);

  for (guint row = 0; row < board->size.rows; row++)
    rows[row] = tf_words_row (board, row);

  return g_strjoinv (" ", rows);
}

char *
tf_words_variant (TfVariant variant)
{
  /* Translators: a rule set's name, then rows and columns: "Classic 4×4". */
  return g_strdup_printf (_ ("%s %u×%u"), _ (variant.rules->name), variant.size.rows,
                          variant.size.columns);
}

char *
tf_words_join (const char *first, const char *second)
{
  return g_strconcat (first, " · ", second, NULL);
}

char *
tf_words_percent (double share, int decimals)
{
  g_autofree char *number = g_strdup_printf ("%.*f", decimals, share * 100);

  /* Translators: a percentage. %s is the number, and %% is the sign. */
  return g_strdup_printf (_ ("%s%%"), number);
}

char *
tf_words_date (gint64 unix_time)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (unix_time);

  return time != NULL ? g_date_time_format (time, "%x") : g_strdup ("");
}

char *
tf_words_accuracy (double accuracy)
{
  g_autofree char *percent = tf_words_percent (accuracy, 0);

  /* Translators: how well a game was played. %s is a percentage. */
  return g_strdup_printf (_ ("Accuracy %s"), percent);
}

char *
tf_words_games (guint count)
{
  g_autofree char *number = tf_locale_format_number (count);

  return g_strdup_printf (ngettext ("%s game", "%s games", count), number);
}

char *
tf_words_luck (const TfRecord *record)
{
  g_autofree char *percent = NULL;
  double chance = 0;

  if (!tf_review_find_bad_luck (record, &chance))
    return NULL;

  percent = tf_words_percent (chance, 0);
  /* Translators: the last new tile ended the game. %s is a percentage. */
  return g_strdup_printf (_ ("Bad luck: the chance of a fatal tile was only %s"), percent);
}
