#pragma once

#include "tf-board.h"

#include <gio/gio.h>

/* No line holds more than a board. */
#define TF_LINES_MAX_BYTES TF_BOARD_MAX_BYTES

typedef struct {
  GInputStream *stream;
  const char *display_name;
  /* The rest may be left out. */
  goffset size;
  GCancellable *cancellable;
  GFileProgressCallback progress;
  gpointer user_data;
} TfSource;

/* Reads text a block at a time, as people save it: any line ends, a byte order mark, blank lines,
 * stray spaces and code fences. If reading fails, the text seems to end there, and
 * tf_lines_finish() says why. */
typedef struct {
  TfSource source;
  goffset n_read;
  gboolean ended;
  GError *failure;
  /* The part of the buffer that is yet to be taken, with a zero byte after it. */
  char *buffer;
  char *at;
  char *end;
  guint n_passed;
  /* The place of the line last read, counting from 1, and whether it had a line end. */
  guint number;
  gboolean is_whole;
} TfLines;

/* What the source points to must outlive the reader. */
TfLines tf_lines_open (const TfSource *source);
void tf_lines_clear (TfLines *self);

/* If reading failed, returns FALSE and puts the cause in place of any error that it led to. */
gboolean tf_lines_finish (TfLines *self, GError **error);

/* Returns how many bytes are ready at `at`: all that are left, or more than the longest line. */
gsize tf_lines_peek (TfLines *self);

/* Judges the bytes that are ready. */
gboolean tf_lines_is_utf8 (TfLines *self);

/* Returns the next line that is not blank, trimmed, or NULL at the end. The caller may change it,
 * and use it until the next call. */
char *tf_lines_next (TfLines *self);

/* Puts the name and the place of the line last read before the error's message. */
void tf_lines_locate (const TfLines *self, GError **error);

/* Cuts the first word off a trimmed text and returns it; it is empty once the text is. */
char *tf_lines_take_word (char **text);

gboolean tf_lines_parse_number (const char *word, guint64 most, guint64 *number, GError **error);

gboolean tf_lines_check_size (goffset size, GError **error);

/* Both set an error and return FALSE. */
gboolean tf_lines_refuse (const char *text, GError **error);
gboolean tf_lines_refuse_cut_off (GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TfLines, tf_lines_clear)
