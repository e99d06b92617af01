#include "tf-lines.h"

#include "tf-error.h"
#include "tf-format-error.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define NO_BREAK_SPACE "\xc2\xa0"
#define BLOCK_SIZE 65536

gboolean
tf_lines_check_size (goffset size, GError **error)
{
  g_autofree char *limit = NULL;

  if (size <= TF_FORMAT_MAX_BYTES)
    return TRUE;

  limit = g_format_size (TF_FORMAT_MAX_BYTES);
  g_set_error (error, TF_FORMAT_ERROR, TF_FORMAT_ERROR_TOO_LARGE,
               /* Translators: %s is a size like "256.0 MB". */
               _ ("A game file may not be larger than %s"), limit);
  return FALSE;
}

static void
stop (TfLines *self)
{
  self->at = self->end;
  self->ended = TRUE;
}

static void
read_block (TfLines *self)
{
  const TfSource *source = &self->source;
  const gsize kept = (gsize) (self->end - self->at);
  gsize count = 0;

  self->at = memmove (self->buffer, self->at, kept);
  if (!g_cancellable_set_error_if_cancelled (source->cancellable, &self->failure)
      && g_input_stream_read_all (source->stream, self->at + kept, BLOCK_SIZE - kept, &count,
                                  source->cancellable, &self->failure))
    tf_lines_check_size (MAX (source->size, self->n_read + (goffset) count), &self->failure);

  self->n_read += (goffset) count;
  self->end = self->at + kept + count;
  self->ended = kept + count < BLOCK_SIZE;
  *self->end = '\0';

  if (self->failure != NULL) {
    g_prefix_error (&self->failure, "%s: ", source->display_name);
    stop (self);
  } else if (source->progress != NULL) {
    source->progress (self->n_read, source->size, source->user_data);
  }
}

TfLines
tf_lines_open (const TfSource *source)
{
  char *buffer = g_malloc (BLOCK_SIZE + 1);
  TfLines self = { .source = *source, .buffer = buffer, .at = buffer, .end = buffer };

  read_block (&self);
  if (g_str_has_prefix (self.at, BYTE_ORDER_MARK))
    self.at += strlen (BYTE_ORDER_MARK);

  return self;
}

gboolean
tf_lines_finish (TfLines *self, GError **error)
{
  if (self->failure == NULL)
    return TRUE;

  g_clear_error (error);
  g_propagate_error (error, g_steal_pointer (&self->failure));
  return FALSE;
}

void
tf_lines_clear (TfLines *self)
{
  g_clear_error (&self->failure);
  g_free (self->buffer);
}

gsize
tf_lines_peek (TfLines *self)
{
  /* The longest line, and its end. */
  if (self->end - self->at < TF_LINES_MAX_BYTES + 2 && !self->ended)
    read_block (self);

  return (gsize) (self->end - self->at);
}

gboolean
tf_lines_is_utf8 (TfLines *self)
{
  const gsize size = tf_lines_peek (self);
  const char *bad = NULL;

  /* A block may end within a character, which has up to four bytes. */
  return g_utf8_validate_len (self->at, size, &bad) || (!self->ended && self->end - bad < 4);
}

static char *
find_line_end (const TfLines *self)
{
  for (char *at = self->at;; at++) {
    if (g_ascii_isprint (*at))
      continue;
    if (*at == '\n' || *at == '\r' || at == self->end)
      return at;

    /* A zero byte would hide the rest of its line. */
    if (*at == '\0')
      *at = '?';
    else if (g_str_has_prefix (at, NO_BREAK_SPACE))
      at[0] = at[1] = ' ';
  }
}

static void
refuse_long_line (TfLines *self)
{
  g_set_error_literal (&self->failure, TF_FORMAT_ERROR, TF_FORMAT_ERROR_TOO_LARGE,
                       _ ("The line is too long"));
  self->number = self->n_passed;
  tf_lines_locate (self, &self->failure);
  stop (self);
}

char *
tf_lines_next (TfLines *self)
{
  while (tf_lines_peek (self) > 0) {
    char *line = self->at;
    char *end = find_line_end (self);

    self->n_passed++;
    if (end - line > TF_LINES_MAX_BYTES) {
      refuse_long_line (self);
      break;
    }

    self->is_whole = end < self->end;
    self->at = end + self->is_whole + (end[0] == '\r' && end[1] == '\n');

    while (end > line && g_ascii_isspace (end[-1]))
      end--;
    *end = '\0';
    while (g_ascii_isspace (*line))
      line++;

    if (*line != '\0' && !g_str_has_prefix (line, "```")) {
      self->number = self->n_passed;
      return line;
    }
  }

  return NULL;
}

void
tf_lines_locate (const TfLines *self, GError **error)
{
  /* Translators: a file's name and a place in it. What is wrong there follows, after a colon. */
  g_autofree char *place =
      g_strdup_printf (_ ("%s, line %u"), self->source.display_name, self->number);

  g_prefix_error (error, "%s: ", place);
}

char *
tf_lines_take_word (char **text)
{
  char *word = *text;
  char *at = word;

  while (*at != '\0' && !g_ascii_isspace (*at))
    at++;
  while (g_ascii_isspace (*at))
    *at++ = '\0';

  *text = at;
  return word;
}

gboolean
tf_lines_parse_number (const char *word, guint64 most, guint64 *number, GError **error)
{
  g_autofree char *excerpt = NULL;
  g_autofree char *limit = NULL;

  if (g_ascii_string_to_unsigned (word, 10, 0, most, number, NULL))
    return TRUE;

  excerpt = tf_error_excerpt (word);
  limit = g_strdup_printf ("%" G_GUINT64_FORMAT, most);
  g_set_error (error, TF_FORMAT_ERROR, TF_FORMAT_ERROR_MALFORMED,
               /* Translators: the second %s is the largest number allowed. */
               _ ("“%s” is not a whole number from 0 to %s"), excerpt, limit);
  return FALSE;
}

gboolean
tf_lines_refuse (const char *text, GError **error)
{
  g_autofree char *excerpt = tf_error_excerpt (text);

  g_set_error (error, TF_FORMAT_ERROR, TF_FORMAT_ERROR_MALFORMED,
               /* Translators: %s is a piece of a file. */
               _ ("“%s” does not belong here"), excerpt);
  return FALSE;
}

gboolean
tf_lines_refuse_cut_off (GError **error)
{
  g_set_error_literal (error, TF_FORMAT_ERROR, TF_FORMAT_ERROR_CUT_OFF,
                       _ ("The game is cut off before its end"));
  return FALSE;
}
