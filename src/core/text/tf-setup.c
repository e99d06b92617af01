#include "tf-setup.h"

#include "tf-board-parse.h"
#include "tf-error.h"

#include <glib/gi18n.h>

void
tf_setup_describe (TfSetup *self, GOptionEntry entries[TF_SETUP_N_ENTRIES])
{
  const GOptionEntry described[TF_SETUP_N_ENTRIES] = {
    { "rules", 0, 0, G_OPTION_ARG_STRING, &self->rules, _ ("The rule set; classic by default"),
      "classic|even|edge" },
    { "size", 0, 0, G_OPTION_ARG_STRING, &self->size,
      _ ("Rows and columns, each from 2 to 9; 4x4 by default"), "RxC" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &self->seed,
      _ ("A number that decides the new tiles; random by default"), "N" },
    { "board", 0, 0, G_OPTION_ARG_STRING, &self->board,
      _ ("Start with exactly these tiles, or this position code"), "\"2 2 0/0 0 4\"" },
    G_OPTION_ENTRY_NULL,
  };

  memcpy (entries, described, sizeof described);
}

gboolean
tf_setup_is_empty (const TfSetup *self)
{
  return self->rules == NULL && self->size == NULL && self->seed == NULL && self->board == NULL;
}

static gboolean
parse_seed (const char *text, guint64 *seed, GError **error)
{
  g_autofree char *excerpt = NULL;

  if (g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL))
    return TRUE;

  excerpt = tf_error_excerpt (text);
  g_set_error (error, TF_ERROR, TF_ERROR_BAD_VALUE,
               _ ("“%s” is not a seed: give a whole number from 0 to 18446744073709551615"),
               excerpt);
  return FALSE;
}

/* Blanks the word before the first colon, and returns a copy of it or NULL. Quotes around it stay
 * in the text, and so does a size before a position code. */
static char *
take_label (char *text)
{
  char *colon = strchr (text, ':');
  char *start = colon;
  char *label = NULL;

  if (colon == NULL)
    return NULL;

  while (start > text && start[-1] == ' ')
    start--;
  if (start > text && g_ascii_isdigit (start[-1]))
    return NULL;
  while (start > text && g_ascii_isalpha (start[-1]))
    start--;

  label = g_strndup (start, (gsize) (colon - start));
  memset (start, ' ', (gsize) (colon + 1 - start));
  return g_strchomp (label);
}

static gboolean
check_rules (const TfRules *rules, const TfRules *asked, GError **error)
{
  if (asked == NULL || asked == rules)
    return TRUE;

  g_set_error (error, TF_ERROR, TF_ERROR_BAD_VALUE,
               /* Translators: both are typed words such as "edge". "--rules" stays in English. */
               _ ("The board is for %s, but --rules says %s"), rules->id, asked->id);
  return FALSE;
}

static gboolean
check_size (TfSize size, const TfSize *asked, GError **error)
{
  if (asked == NULL || tf_size_equal (size, *asked))
    return TRUE;

  g_set_error (
      error, TF_ERROR, TF_ERROR_BAD_VALUE,
      /* Translators: both are sizes like 4x4. "--size" is typed, so it stays in English. */
      _ ("The board is %ux%u, but --size says %ux%u"), size.rows, size.columns, asked->rows,
      asked->columns);
  return FALSE;
}

const TfRules *
tf_setup_parse_board (const char *text, const TfRules *asked, const TfSize *size, TfBoard *board,
                      GError **error)
{
  g_autofree char *tiles = g_strdup (text);
  g_autofree char *label = take_label (tiles);
  const TfRules *rules = asked != NULL ? asked : TF_CLASSIC;

  if ((label != NULL && (rules = tf_rules_find (label, error)) == NULL)
      || !tf_board_parse_with_size (tiles, size, board, error) || !check_rules (rules, asked, error)
      || !check_size (board->size, size, error))
    return NULL;

  return rules;
}

TfRecord *
tf_setup_start (const TfSetup *self, GError **error)
{
  const TfRules *rules = NULL;
  guint64 seed = tf_chance_fresh_seed ();
  TfSize size = TF_DEFAULT_SIZE;
  TfBoard board;

  if ((self->rules != NULL && (rules = tf_rules_find (self->rules, error)) == NULL)
      || (self->size != NULL && !tf_size_parse (self->size, &size, error))
      || (self->seed != NULL && !parse_seed (self->seed, &seed, error)))
    return NULL;

  if (self->board == NULL)
    return tf_record_new_dealt (rules != NULL ? rules : TF_CLASSIC, size, seed);

  rules =
      tf_setup_parse_board (self->board, rules, self->size != NULL ? &size : NULL, &board, error);
  return rules != NULL ? tf_record_new (rules, seed, &board, 0, TF_ORIGIN_TYPED) : NULL;
}

void
tf_setup_clear (TfSetup *self)
{
  g_clear_pointer (&self->rules, g_free);
  g_clear_pointer (&self->size, g_free);
  g_clear_pointer (&self->seed, g_free);
  g_clear_pointer (&self->board, g_free);
}
