#include "tf-advice-words.h"

#include "tf-reason-words.h"
#include "tf-words.h"

#include <glib/gi18n.h>
#include <math.h>

/* Rounded down, so that only a certainty reads as one. Small chances need a decimal. */
static char *
write_true_chance (double chance)
{
  const double thousandths = floor (chance * 1000 + 0.0001);
  g_autofree char *least = NULL;

  if (thousandths >= 100 || chance == 0)
    return tf_words_percent (floor (thousandths / 10) / 100, 0);
  if (thousandths > 0)
    return tf_words_percent (thousandths / 1000, 1);

  least = tf_words_percent (0.001, 1);
  return g_strconcat ("<", least, NULL);
}

/* An estimate never reads as a certainty. */
static char *
write_chance (const TfAdvice *advice, const TfRatedMove *move)
{
  return advice->basis == TF_BASIS_TABLE ? write_true_chance (move->chance)
                                         : tf_words_percent (MIN ((double) move->chance, 0.99), 0);
}

/* A table also knows when the goal is out of reach, and then only the score is left to play for. */
static gboolean
has_chances (const TfAdvice *advice)
{
  return advice->goal != 0 && (advice->basis != TF_BASIS_TABLE || advice->moves[0].chance > 0);
}

char *
tf_advice_words_figure (const TfAdvice *advice, const TfRatedMove *move)
{
  /* Rounded down, so that only a move as good as the best, but for the solver's rounding, is 1. */
  const double share = floor (move->outlook / advice->moves[0].outlook * 1000 + 0.001) / 1000;

  return has_chances (advice) ? write_chance (advice, move)
                              : tf_words_percent (share, share < 1 ? 1 : 0);
}

static gboolean
has_equals (const TfAdvice *hint)
{
  return hint->count > 1 && hint->moves[1].fine;
}

/* Returns NULL where the hint has nothing to say of the game's prospects. */
static char *
write_prospect (const TfAdvice *hint)
{
  const gboolean exact = hint->basis == TF_BASIS_TABLE;
  g_autofree char *goal = tf_words_tile (hint->goal);
  g_autofree char *percent = write_chance (hint, &hint->moves[0]);

  if (!has_chances (hint))
    /* Translators: a hint is known to be the best for the score. */
    return exact ? g_strdup (_ ("Exact play for score")) : NULL;
  if (exact)
    /* Translators: a tile, and the true chance of making it with perfect play. */
    return g_strdup_printf (_ ("Exact chance of %s: %s"), goal, percent);

  /* Translators: a tile, and the chance of making it: "2048: 64%". */
  return g_strdup_printf (C_ ("tile and chance", "%s: %s"), goal, percent);
}

char *
tf_advice_words_hint (const TfAdvice *hint, const TfReason *reason)
{
  static const TfReason none = { TF_FAULT_NONE };
  g_autofree char *why = tf_reason_describe_hint (reason, hint);
  g_autofree char *prospect = write_prospect (hint);

  /* The reason is then about a move that is worse than both. */
  if (has_equals (hint) && reason->fault != TF_FAULT_NONE) {
    g_autofree char *avoids = g_steal_pointer (&why);
    g_autofree char *choice = tf_reason_describe_hint (&none, hint);

    why = tf_words_join (avoids, choice);
  }

  return prospect != NULL ? tf_words_join (prospect, why) : g_steal_pointer (&why);
}

char *
tf_advice_words_move (TfDirection direction, const char *figure)
{
  /* Translators: spoken. A direction and how good it is: "Left 64%". */
  return g_strdup_printf (C_ ("direction and figure", "%s %s"), tf_words_direction (direction),
                          figure);
}

char *
tf_advice_words_spoken_hint (const TfAdvice *hint, const TfReason *reason)
{
  g_autofree char *line = tf_advice_words_hint (hint, reason);
  g_auto (GStrv) others = g_new0 (char *, TF_N_DIRECTIONS);
  g_autofree char *list = NULL;
  GString *text = g_string_new (NULL);

  /* Translators: %s is a direction, like "Left". */
  g_string_printf (text, _ ("Best move: %s."), tf_words_direction (hint->moves[0].direction));
  tf_words_add_sentence (text, line);

  for (guint place = 1; place < hint->count; place++) {
    g_autofree char *figure = tf_advice_words_figure (hint, &hint->moves[place]);

    others[place - 1] = tf_advice_words_move (hint->moves[place].direction, figure);
  }

  list = tf_words_list ((const char *const *) others);
  tf_words_add_sentence (text, list);
  return g_string_free (text, FALSE);
}

char *
tf_advice_words_cost (const TfVerdict *verdict, TfDirection played)
{
  const TfAdvice *advice = &verdict->advice;
  g_autofree char *goal = tf_words_tile (advice->goal);
  g_autofree char *left = write_chance (advice, tf_advice_find (advice, played));
  g_autofree char *best = write_chance (advice, &advice->moves[0]);
  g_autofree char *loss = tf_words_percent ((double) verdict->loss, 1);

  if (verdict->judge == TF_JUDGE_COACH)
    /* Translators: a tile, the chance of making it after the move played, and after the best move:
     * "2048: 19% instead of 45%". */
    return g_strdup_printf (_ ("%s: %s instead of %s"), goal, left, best);

  /* Translators: %s is a percentage: how much worse a move is than the best one. */
  return g_strdup_printf (_ ("Loss: %s"), loss);
}
