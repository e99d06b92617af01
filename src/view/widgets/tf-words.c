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

  list = tf_words_list ((const char *const *) tiles);
  /* Translators: spoken. %s is the row's tiles, like "16, Empty, 2". */
  return g_strdup_printf (_ ("Row %u: %s."), row + 1, list);
}

char *
tf_words_board (const TfBoard *board)
{
  GString *text = g_string_new (NULL);

  for (guint row = 0; row < board->size.rows; row++) {
    g_autofree char *tiles = tf_words_row (board, row);

    tf_words_add_sentence (text, tiles);
  }

  return g_string_free (text, FALSE);
}

char *
tf_words_variant (TfVariant variant)
{
  /* Translators: a rule set's name, then rows and columns: "Classic 4×4". */
  return g_strdup_printf (_ ("%s %u×%u"), _ (variant.rules->name), variant.size.rows,
                          variant.size.columns);
}

static const char *
get_fact_separator (void)
{
  /* Translators: parts two facts on one line, as in "8 moves · Unfinished". Mind the spaces. */
  return C_ ("between facts", " · ");
}

char *
tf_words_join (const char *first, const char *second)
{
  return g_strconcat (first, get_fact_separator (), second, NULL);
}

char *
tf_words_list (const char *const *items)
{
  /* Translators: parts the items of a spoken list, as in "16, Empty, 2". Mind the space. */
  return g_strjoinv (C_ ("between items", ", "), (char **) items);
}

static gboolean
has_ending (const char *sentence)
{
  const gunichar last = g_utf8_get_char (g_utf8_prev_char (sentence + strlen (sentence)));

  return g_utf8_strchr (".!?…。！？؟۔।", -1, last) != NULL;
}

void
tf_words_add_sentence (GString *text, const char *said)
{
  g_auto (GStrv) facts = g_strsplit (said, get_fact_separator (), -1);

  for (guint i = 0; facts[i] != NULL; i++) {
    g_autofree char *sentence = NULL;

    if (*facts[i] == '\0')
      continue;

    /* Translators: ends a spoken phrase with a full stop. */
    sentence = g_strdup_printf (has_ending (facts[i]) ? "%s" : C_ ("sentence", "%s."), facts[i]);
    if (text->len > 0)
      /* Translators: a sentence after another. Drop the space if your language has none there. */
      g_string_append_printf (text, C_ ("next sentence", " %s"), sentence);
    else
      g_string_append (text, sentence);
  }
}

void
tf_words_add_figure (GString *text, const char *name, const char *figure)
{
  /* Translators: spoken. A caption and its number, like "Score: 128". */
  g_autofree char *phrase = g_strdup_printf (C_ ("caption and figure", "%s: %s"), name, figure);

  tf_words_add_sentence (text, phrase);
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
