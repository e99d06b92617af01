#include "tf-format-private.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (tf_format_error, tf_format_error)

typedef TfRecord *(*ParseFunc) (char *first_line, TfLines *lines, GError **error);

/* The board may be broken across lines after any slash. */
static TfRecord *
parse_bare_board (char *first_line, TfLines *lines, GError **error)
{
  g_autoptr (GString) text = g_string_new (first_line);
  const char *line = NULL;
  TfBoard board;

  while (g_str_has_suffix (lines->line->str, "/") && (line = tf_lines_next (lines)) != NULL)
    g_string_append (text, line);

  if (!tf_board_parse (text->str, &board, error))
    return NULL;

  if ((line = tf_lines_next (lines)) != NULL) {
    tf_lines_refuse (line, error);
    return NULL;
  }

  return tf_record_new (TF_CLASSIC, TF_FOREIGN_SEED, &board, 0, TF_ORIGIN_TYPED);
}

static gboolean
starts_like (const char *pattern, const char *line)
{
  return g_regex_match_simple (pattern, line, G_REGEX_RAW | G_REGEX_CASELESS,
                               G_REGEX_MATCH_ANCHORED);
}

static ParseFunc
recognise (const char *first_line)
{
  if (starts_like (TF_NATIVE_MAGIC "\\b", first_line))
    return tf_native_parse;
  if (starts_like ("\\d++\\s++\\d++$", first_line))
    return tf_gnome_save_parse;
  if (starts_like ("\\d[\\d\\s]*+(/|$)", first_line))
    return parse_bare_board;

  return NULL;
}

TfRecord *
tf_format_parse (GBytes *bytes, const char *display_name, GError **error)
{
  g_auto (TfLines) lines = tf_lines_open (bytes, display_name);
  const char *text = lines.at;
  char *first_line = tf_lines_next (&lines);
  ParseFunc parse = NULL;
  TfRecord *record = NULL;

  if (first_line != NULL && starts_like ("\\d++x\\d++-\\d++_", first_line))
    return tf_verse_parse (text, lines.end, display_name, error);

  if (first_line == NULL || (parse = recognise (first_line)) == NULL) {
    g_set_error (
        error, TF_FORMAT_ERROR, TF_FORMAT_ERROR_UNKNOWN, "%s: %s", display_name,
        first_line == NULL
            ? _ ("The file is empty")
            /* Translators: "2048verse" is a web site, and "GNOME 2048" another game. */
            : _ ("This is not a Twofold game, a 2048verse replay, a GNOME 2048 game or a board"));
    return NULL;
  }

  record = parse (first_line, &lines, error);
  if (record == NULL)
    tf_lines_locate (&lines, error);

  return record;
}
