#include "tf-result-words.h"

#include "tf-locale.h"
#include "tf-words.h"

#include <glib/gi18n.h>

char *
tf_result_words_reached (TfRank tile)
{
  g_autofree char *number = tf_words_tile (tile);

  /* Translators: %s is the winning tile, like 2048. */
  return g_strdup_printf (_ ("You reached %s."), number);
}

char *
tf_result_words_first_tile (const TfRecord *record, TfRank tile)
{
  g_autofree char *number = tf_words_tile (tile);
  g_autofree char *variant = tf_words_variant (tf_record_get_variant (record));

  /* Translators: a tile that the player has never made before, like 512, then the rules and size,
   * like "Classic 4×4". Keep it short. */
  return g_strdup_printf (_ ("Your first %s in %s!"), number, variant);
}

char *
tf_result_words_end (const TfPosition *position, gboolean new_best)
{
  g_autofree char *tile = tf_words_tile (tf_board_highest (&position->board));
  g_autofree char *score = tf_locale_format_number (position->score);

  if (new_best)
    /* Translators: at the end of a game. %s is the score. */
    return g_strdup_printf (_ ("%s is your new best score!"), score);

  /* Translators: the highest tile, then the score. */
  return g_strdup_printf (_ ("You reached %s and scored %s."), tile, score);
}
