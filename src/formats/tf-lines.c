#include "tf-lines.h"

#include "tf-error.h"
#include "tf-format.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

TfLines
tf_lines_open (GBytes *bytes, const char *display_name)
{
  const gsize size = g_bytes_get_size (bytes);
  const char *text = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  const gsize mark = strlen (BYTE_ORDER_MARK);
  const gboolean marked = size >= mark && memcmp (text, BYTE_ORDER_MARK, mark) == 0;

  return (TfLines){
    .display_name = display_name,
    .at = marked ? text + mark : text,
    .end = text + size,
    .line = g_string_new (NULL),
  };
}

void
tf_lines_clear (TfLines *self)
{
  g_string_free (self->line, TRUE);
}

static void
skip_space (TfLines *self)
{
  for (; self->at < self->end && g_ascii_isspace (*self->at); self->at++) {
    const gboolean before_feed = self->at + 1 < self->end && self->at[1] == '\n';

    if (*self->at == '\n' || (*self->at == '\r' && !before_feed))
      self->breaks_passed++;
  }
}

char *
tf_lines_next (TfLines *self)
{
  skip_space (self);
  if (self->at == self->end)
    return NULL;

  self->number = self->breaks_passed + 1;
  g_string_truncate (self->line, 0);

  /* A zero byte would hide the rest of its line. */
  for (; self->at < self->end && *self->at != '\n' && *self->at != '\r'; self->at++)
    g_string_append_c (self->line, *self->at != '\0' ? *self->at : '?');

  return g_strchomp (self->line->str);
}

void
tf_lines_locate (const TfLines *self, GError **error)
{
  /* Translators: a file's name and a place in it. What is wrong there follows, after a colon. */
  g_autofree char *place = g_strdup_printf (_ ("%s, line %u"), self->display_name, self->number);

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
