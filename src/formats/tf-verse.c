/* Reads replays of the site 2048verse, as docs/files.md describes them. */

#include "tf-error.h"
#include "tf-format-private.h"

#include <glib/gi18n.h>

#define STANDARD_MODE "1"
#define STARTING_TILES 2
#define DIGITS_PER_RECORD 3
#define UNKNOWN_TIME 0x7ff

/* The site's files are Latin-1, and text copied from it is UTF-8. */
typedef enum {
  ENCODING_UNKNOWN,
  ENCODING_LATIN_1,
  ENCODING_UTF_8,
} Encoding;

typedef struct {
  TfLines *text;
  Encoding encoding;
  TfSize size;
} Reader;

/* Passes over spaces, and the quotes or the fence around a pasted replay. */
static gboolean
has_more (Reader *reader)
{
  TfLines *text = reader->text;

  for (; tf_lines_peek (text) > 0; text->at++)
    if (!g_ascii_isspace (*text->at) && *text->at != '"' && *text->at != '\'' && *text->at != '`')
      return TRUE;

  return FALSE;
}

static gunichar
take_character (Reader *reader)
{
  TfLines *text = reader->text;
  gunichar character = (guchar) *text->at;

  if (character >= 0x80 && reader->encoding == ENCODING_UNKNOWN)
    reader->encoding = tf_lines_is_utf8 (text) ? ENCODING_UTF_8 : ENCODING_LATIN_1;

  if (character >= 0x80 && reader->encoding == ENCODING_UTF_8) {
    character = g_utf8_get_char_validated (text->at, text->end - text->at);
    if (!g_unichar_validate (character))
      return '?';
    text->at = g_utf8_next_char (text->at);
  } else {
    text->at++;
  }

  return character;
}

static gboolean
read_header (Reader *reader, GError **error)
{
  const gsize length = strcspn (reader->text->at, "_");
  g_autofree char *size = g_strndup (reader->text->at, length);
  char *mode = strchr (size, '-');

  reader->text->at += length + 1;
  *mode++ = '\0';
  if (g_str_equal (mode, STANDARD_MODE))
    return tf_size_parse (size, &reader->size, error);

  g_set_error_literal (error, TF_FORMAT_ERROR, TF_FORMAT_ERROR_MALFORMED,
                       _ ("This replay is not of the standard game"));
  return FALSE;
}

/* Returns -1 for a character that is not one of the 128. */
static int
digit_value (gunichar character)
{
  static const struct {
    gunichar first;
    gunichar last;
  } runs[] = { { '0', '9' },   { 'a', 'z' },   { 'A', 'Z' },
               { 0xc0, 0xff }, { 0xa4, 0xa4 }, { 0xbe, 0xbe } };
  guint before = 0;

  for (guint i = 0; i < G_N_ELEMENTS (runs); i++) {
    if (character >= runs[i].first && character <= runs[i].last)
      return (int) (before + character - runs[i].first);

    before += runs[i].last - runs[i].first + 1;
  }

  return -1;
}

static gboolean
read_digit (Reader *reader, guint32 *bits, GError **error)
{
  char quoted[8] = { 0 };
  gunichar character = 0;
  int value = 0;

  if (!has_more (reader))
    return tf_lines_refuse_cut_off (error);

  character = take_character (reader);
  value = digit_value (character);
  if (value < 0) {
    g_unichar_to_utf8 (g_unichar_isprint (character) ? character : '?', quoted);
    return tf_lines_refuse (quoted, error);
  }

  *bits = *bits << 7 | (guint) value;
  return TRUE;
}

static guint32
decode_gap (guint32 time)
{
  static const guint32 bases[] = { 0, 256, 1024, 4096, 16384, 65536, 266734, 1053166 };
  static const guint32 steps[] = { 1, 3, 12, 48, 192, 768, 3072, 12288 };

  return time == UNKNOWN_TIME ? 0 : bases[time & 7] + steps[time & 7] * (time >> 3);
}

static gboolean
refuse_tile (GError **error)
{
  g_set_error_literal (error, TF_ERROR, TF_ERROR_ILLEGAL_TURN,
                       _ ("The rules do not let the new tile arrive there"));
  return FALSE;
}

static gboolean
read_turn (Reader *reader, TfTurn *turn, GError **error)
{
  static const TfDirection directions[] = { TF_UP, TF_DOWN, TF_LEFT, TF_RIGHT };
  guint32 bits = 0;
  guint column = 0;
  guint row = 0;

  for (guint i = 0; i < DIGITS_PER_RECORD; i++)
    if (!read_digit (reader, &bits, error))
      return FALSE;

  column = bits >> 4 & 7;
  row = bits >> 7 & 7;
  *turn = (TfTurn){
    .direction = directions[bits & 3],
    .arrivals = { 1, { { (guint8) (row * reader->size.columns + column), (bits >> 2 & 3) + 1 } } },
    .gap_ms = decode_gap (bits >> 10),
  };
  return (row < reader->size.rows && column < reader->size.columns) || refuse_tile (error);
}

/* The first records only place a tile. */
static TfRecord *
read_start (Reader *reader, GError **error)
{
  TfBoard board = { .size = reader->size };

  for (guint i = 0; i < STARTING_TILES; i++) {
    TfTurn turn = { 0 };

    if (!read_turn (reader, &turn, error))
      return NULL;

    if (!tf_rules_allow (TF_CLASSIC, &board, turn.direction, &turn.arrivals)) {
      refuse_tile (error);
      return NULL;
    }
    tf_arrivals_place (&turn.arrivals, &board);
  }

  return tf_record_new (TF_CLASSIC, TF_FOREIGN_SEED, &board, 0, TF_ORIGIN_IMPORTED);
}

static void
locate (const char *display_name, guint turn, GError **error)
{
  /* Translators: a file's name and the number of a move in it. What is wrong there follows, after
   * a colon. */
  g_autofree char *place = g_strdup_printf (_ ("%s, turn %u"), display_name, turn);

  g_prefix_error (error, "%s: ", place);
}

TfRecord *
tf_verse_parse (TfLines *lines, GError **error)
{
  const char *display_name = lines->source.display_name;
  Reader reader = { lines };
  g_autoptr (TfRecord) record = NULL;

  if (!read_header (&reader, error) || (record = read_start (&reader, error)) == NULL) {
    locate (display_name, 0, error);
    return NULL;
  }

  while (has_more (&reader)) {
    TfTurn turn = { 0 };

    if (!read_turn (&reader, &turn, error) || !tf_record_append (record, &turn, error)) {
      locate (display_name, tf_record_get_length (record) + 1, error);
      return NULL;
    }
  }

  return g_steal_pointer (&record);
}
