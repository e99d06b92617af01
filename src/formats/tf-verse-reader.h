#pragma once

#include "tf-format-private.h"

/* What the two forms of 2048verse's replays share. */

/* The site's files are Latin-1, and text copied from it is UTF-8. */
typedef enum {
  TF_VERSE_ENCODING_UNKNOWN,
  TF_VERSE_ENCODING_LATIN_1,
  TF_VERSE_ENCODING_UTF_8,
} TfVerseEncoding;

typedef struct {
  TfLines *text;
  TfVerseEncoding encoding;
  TfSize size;
} TfVerseReader;

typedef gboolean (*TfVerseTurnFunc) (TfVerseReader *reader, TfTurn *turn, GError **error);

/* Passes over any of these bytes, and returns whether something follows. */
gboolean tf_verse_reader_skip (TfVerseReader *self, const char *bytes);

/* There must be one left. */
gunichar tf_verse_reader_take_character (TfVerseReader *self);

/* Sets an error and returns FALSE. */
gboolean tf_verse_reader_refuse (gunichar character, GError **error);

/* Gives a turn its new tile, if that is on the board. */
gboolean tf_verse_reader_add_tile (const TfVerseReader *self, TfTurn *turn, guint row, guint column,
                                   TfRank rank, GError **error);

/* Reads the first records, which only place a tile, and returns the game that they begin. */
TfRecord *tf_verse_reader_start (TfVerseReader *self, TfVerseTurnFunc read_turn, GError **error);

/* Puts the name, and the turn after the game's last, before the error's message. Without a game
 * that is turn 0. */
void tf_verse_reader_locate (const TfVerseReader *self, const TfRecord *record, GError **error);
