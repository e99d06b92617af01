#include "tf-advice.h"

#include "tf-error.h"

#include <glib/gi18n.h>

static const char *const level_ids[TF_N_LEVELS] = { "quick", "normal", "deep" };

gboolean
tf_level_parse (const char *text, TfLevel *level, GError **error)
{
  g_autofree char *excerpt = NULL;

  for (TfLevel known = 0; known < TF_N_LEVELS; known++) {
    if (g_ascii_strcasecmp (text, level_ids[known]) == 0) {
      *level = known;
      return TRUE;
    }
  }

  excerpt = tf_error_excerpt (text);
  g_set_error (error, TF_ERROR, TF_ERROR_BAD_VALUE,
               /* Translators: "quick", "normal" and "deep" are typed, so they stay in English. */
               _ ("“%s” is not a level: choose quick, normal or deep"), excerpt);
  return FALSE;
}

void
tf_advice_add (TfAdvice *self, TfRatedMove move)
{
  guint place = self->count++;

  for (; place > 0 && self->moves[place - 1].outlook < move.outlook; place--)
    self->moves[place] = self->moves[place - 1];

  self->moves[place] = move;
}

void
tf_advice_reorder (TfAdvice *self, const double merits[TF_N_DIRECTIONS])
{
  for (guint i = 1; i < self->count; i++) {
    const TfRatedMove move = self->moves[i];
    guint place = i;

    for (; place > 0 && merits[self->moves[place - 1].direction] < merits[move.direction]; place--)
      self->moves[place] = self->moves[place - 1];

    self->moves[place] = move;
  }
}

const TfRatedMove *
tf_advice_find (const TfAdvice *self, TfDirection direction)
{
  for (guint i = 0; i < self->count; i++)
    if (self->moves[i].direction == direction)
      return &self->moves[i];

  return NULL;
}
