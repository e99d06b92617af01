/* Reads replays of the site 2048verse, as docs/files.md describes them. */

#include "tf-verse-reader.h"

#include <glib/gi18n.h>

#define STANDARD_MODE "1"
#define DIGITS_PER_RECORD 3
#define UNKNOWN_TIME 0x7ff

/* Spaces, and the quotes or the fence around a pasted replay. */
#define PADDING " \t\n\f\r" TF_QUOTE_MARKS

static gboolean
read_header (TfVerseReader *reader, GError **error)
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
read_digit (TfVerseReader *reader, guint32 *bits, GError **error)
{
  gunichar character = 0;
  int value = 0;

  if (!tf_verse_reader_skip (reader, PADDING))
    return tf_lines_refuse_cut_off (error);

  character = tf_verse_reader_take_character (reader);
  value = digit_value (character);
  if (value < 0)
    return tf_verse_reader_refuse (character, error);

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
read_turn (TfVerseReader *reader, TfTurn *turn, GError **error)
{
  static const TfDirection directions[] = { TF_UP, TF_DOWN, TF_LEFT, TF_RIGHT };
  guint32 bits = 0;

  for (guint i = 0; i < DIGITS_PER_RECORD; i++)
    if (!read_digit (reader, &bits, error))
      return FALSE;

  *turn = (TfTurn){ .direction = directions[bits & 3], .gap_ms = decode_gap (bits >> 10) };
  return tf_verse_reader_add_tile (reader, turn, bits >> 7 & 7, bits >> 4 & 7, (bits >> 2 & 3) + 1,
                                   error);
}

static gboolean
read_turns (TfVerseReader *reader, TfRecord *record, GError **error)
{
  while (tf_verse_reader_skip (reader, PADDING)) {
    TfTurn turn = { 0 };

    if (!read_turn (reader, &turn, error) || !tf_record_append (record, &turn, error))
      return FALSE;
  }

  return TRUE;
}

TfRecord *
tf_verse_parse (TfLines *lines, GError **error)
{
  TfVerseReader reader = { lines };
  g_autoptr (TfRecord) record = NULL;

  if (read_header (&reader, error)
      && (record = tf_verse_reader_start (&reader, read_turn, error)) != NULL
      && read_turns (&reader, record, error))
    return g_steal_pointer (&record);

  tf_verse_reader_locate (&reader, record, error);
  return NULL;
}
