/* Reads the older form of 2048verse's replays, as docs/files.md describes it. Spaces and quote
 * marks are records here, so nothing can be trimmed beforehand. */

#include "tf-verse-reader.h"

/* In the order of their values, which follow that of "~". */
#define LETTERS "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá"

#define LAYOUT "\t\n\f\r"
#define NO_BREAK_SPACE 0xa0

/* Latin-1 has no "ƒ". What browsers and Windows call Latin-1 has it here. */
#define LATIN_1_FLORIN 0x83
#define FLORIN 0x192

#define FOUR 0x10

static gboolean
read_header (TfVerseReader *reader, GError **error)
{
  TfLines *text = reader->text;
  g_autofree char *size = NULL;

  text->at += strlen (TF_OLD_VERSE_MAGIC);
  if (*text->at == ':' || *text->at == '_')
    text->at++;

  if (!g_ascii_isdigit (text->at[0]) || text->at[1] != 'x' || !g_ascii_isdigit (text->at[2]))
    return TRUE;

  size = g_strndup (text->at, strlen ("3x3"));
  text->at += strlen (size);
  return tf_size_parse (size, &reader->size, error);
}

/* Returns -1 for a character that is not one of the 128. */
static int
record_value (gunichar character)
{
  static const char letters[] = LETTERS;
  const char *letter = NULL;

  /* Web pages and chats keep a space by making it this. */
  if (character == NO_BREAK_SPACE)
    return 0;
  if (character <= '~')
    return character >= ' ' ? (int) character - ' ' : -1;

  letter = g_utf8_strchr (letters, -1, character == LATIN_1_FLORIN ? FLORIN : character);
  return letter != NULL ? '~' - ' ' + 1 + (int) g_utf8_pointer_to_offset (letters, letter) : -1;
}

static gboolean
read_record (TfVerseReader *reader, gboolean starting, TfTurn *turn, GError **error)
{
  static const TfDirection directions[] = { TF_UP, TF_RIGHT, TF_DOWN, TF_LEFT };
  gunichar character = 0;
  int bits = 0;

  if (!tf_verse_reader_skip (reader, LAYOUT))
    return tf_lines_refuse_cut_off (error);

  character = tf_verse_reader_take_character (reader);
  bits = record_value (character);
  if (bits < 0)
    return tf_verse_reader_refuse (character, error);

  /* The site takes a starting tile with any of the higher bits for a 4. */
  *turn = (TfTurn){ .direction = directions[bits >> 5] };
  return tf_verse_reader_add_tile (reader, turn, bits & 3, bits >> 2 & 3,
                                   (starting ? bits >= FOUR : bits & FOUR) ? 2 : 1, error);
}

static gboolean
read_starting_tile (TfVerseReader *reader, TfTurn *turn, GError **error)
{
  return read_record (reader, TRUE, turn, error);
}

static guint
count_quotes (const char *text, const char *end)
{
  guint count = 0;

  for (; text < end; text++)
    count += strchr (TF_QUOTE_MARKS, *text) != NULL;

  return count;
}

/* Whether all that is left is space, and perhaps the marks that close those before the replay. */
static gboolean
is_at_margin (const TfLines *text, guint n_opening)
{
  guint n_closing = 0;

  if (!text->ended || text->at + strspn (text->at, " " LAYOUT TF_QUOTE_MARKS) < text->end)
    return FALSE;

  n_closing = count_quotes (text->at, text->end);
  return n_closing == 0 || n_closing == n_opening;
}

static gboolean
play_record (TfVerseReader *reader, TfRecord *record, GError **error)
{
  TfTurn turn = { 0 };

  return read_record (reader, FALSE, &turn, error) && tf_record_append (record, &turn, error);
}

static gboolean
read_turns (TfVerseReader *reader, guint n_quotes, TfRecord *record, GError **error)
{
  while (tf_verse_reader_skip (reader, LAYOUT) && !is_at_margin (reader->text, n_quotes))
    if (!play_record (reader, record, error))
      return FALSE;

  /* A space at the end is the last move if the rules allow that, and otherwise a stray one. */
  if (*reader->text->at == ' ')
    play_record (reader, record, NULL);

  return TRUE;
}

TfRecord *
tf_verse_old_parse (TfLines *lines, gsize lead, GError **error)
{
  const guint n_quotes = count_quotes (lines->at, lines->at + lead);
  TfVerseReader reader = { lines, .size = TF_DEFAULT_SIZE };
  g_autoptr (TfRecord) record = NULL;

  lines->at += lead;
  if (read_header (&reader, error)
      && (record = tf_verse_reader_start (&reader, read_starting_tile, error)) != NULL
      && read_turns (&reader, n_quotes, record, error))
    return g_steal_pointer (&record);

  tf_verse_reader_locate (&reader, record, error);
  return NULL;
}
