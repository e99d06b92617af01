#include "tf-verse-reader.h"

#include "tf-error.h"

#include <glib/gi18n.h>

#define STARTING_TILES 2
#define UNKNOWN_CHARACTER 0xfffd

gboolean
tf_verse_reader_skip (TfVerseReader *self, const char *bytes)
{
  TfLines *text = self->text;

  for (; tf_lines_peek (text) > 0; text->at++)
    if (*text->at == '\0' || strchr (bytes, *text->at) == NULL)
      return TRUE;

  return FALSE;
}

gunichar
tf_verse_reader_take_character (TfVerseReader *self)
{
  TfLines *text = self->text;
  gunichar character = (guchar) *text->at;

  if (character >= 0x80 && self->encoding == TF_VERSE_ENCODING_UNKNOWN)
    self->encoding = tf_lines_is_utf8 (text) ? TF_VERSE_ENCODING_UTF_8 : TF_VERSE_ENCODING_LATIN_1;

  if (character >= 0x80 && self->encoding == TF_VERSE_ENCODING_UTF_8) {
    character = g_utf8_get_char_validated (text->at, text->end - text->at);
    if (!g_unichar_validate (character))
      return UNKNOWN_CHARACTER;
    text->at = g_utf8_next_char (text->at);
  } else {
    text->at++;
  }

  return character;
}

gboolean
tf_verse_reader_refuse (gunichar character, GError **error)
{
  char quoted[8] = { 0 };

  g_unichar_to_utf8 (g_unichar_isprint (character) ? character : '?', quoted);
  return tf_lines_refuse (quoted, error);
}

static gboolean
refuse_tile (GError **error)
{
  g_set_error_literal (error, TF_ERROR, TF_ERROR_ILLEGAL_TURN,
                       _ ("The rules do not let the new tile arrive there"));
  return FALSE;
}

gboolean
tf_verse_reader_add_tile (const TfVerseReader *self, TfTurn *turn, guint row, guint column,
                          TfRank rank, GError **error)
{
  turn->arrivals = (TfArrivals){ 1, { { (guint8) (row * self->size.columns + column), rank } } };
  return (row < self->size.rows && column < self->size.columns) || refuse_tile (error);
}

TfRecord *
tf_verse_reader_start (TfVerseReader *self, TfVerseTurnFunc read_turn, GError **error)
{
  TfBoard board = { .size = self->size };

  for (guint i = 0; i < STARTING_TILES; i++) {
    TfTurn turn = { 0 };

    if (!read_turn (self, &turn, error))
      return NULL;

    if (!tf_rules_allow (TF_CLASSIC, &board, turn.direction, &turn.arrivals)) {
      refuse_tile (error);
      return NULL;
    }
    tf_arrivals_place (&turn.arrivals, &board);
  }

  return tf_record_new (TF_CLASSIC, TF_FOREIGN_SEED, &board, 0, TF_ORIGIN_IMPORTED);
}

void
tf_verse_reader_locate (const TfVerseReader *self, const TfRecord *record, GError **error)
{
  const guint turn = record != NULL ? tf_record_get_length (record) + 1 : 0;
  /* Translators: a file's name and the number of a move in it. What is wrong there follows, after
   * a colon. */
  g_autofree char *place =
      g_strdup_printf (_ ("%s, turn %u"), self->text->source.display_name, turn);

  g_prefix_error (error, "%s: ", place);
}
