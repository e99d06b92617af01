/* Tells the kinds of text apart by how they begin. */

#include "tf-format-private.h"

#include <glib/gi18n.h>

/* What may stand before a game: space, and the line that opens a code fence. */
#define LEAD "\\s*+(?:```\\w*+\\s++)?"

#define REPLAY_LEAD LEAD "[" TF_QUOTE_MARKS "]*+"

/* Without a mark or a size, only two starting tiles tell it from a sentence. */
#define OLD_REPLAY "(?-i)" TF_OLD_VERSE_MAGIC "([:_]|\\dx\\d|[ -?]{2})"

/* Returns the length of the match at the start of the text, or -1. */
static int
measure (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex =
      g_regex_new (pattern, G_REGEX_RAW | G_REGEX_CASELESS | G_REGEX_ANCHORED, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int length = -1;

  if (g_regex_match (regex, text, 0, &match))
    g_match_info_fetch_pos (match, 0, NULL, &length);

  return length;
}

static TfRecord *
parse_any (TfLines *lines, gboolean *has_seed, GError **error)
{
  const char *name = lines->source.display_name;
  const int before_replay = measure (REPLAY_LEAD "(?=\\d++x\\d++-\\d++_)", lines->at);
  const int before_old_replay = measure (REPLAY_LEAD "(?=" OLD_REPLAY ")", lines->at);
  TfRecord *record = NULL;

  *has_seed = measure (LEAD TF_NATIVE_MAGIC "(?![a-z0-9_])", lines->at) >= 0;

  if (*has_seed) {
    record = tf_native_parse (lines, error);
    if (record == NULL)
      tf_lines_locate (lines, error);
  } else if (before_replay >= 0) {
    lines->at += before_replay;
    record = tf_verse_parse (lines, error);
  } else if (before_old_replay >= 0) {
    record = tf_verse_old_parse (lines, (gsize) before_old_replay, error);
  } else if (!tf_lines_is_utf8 (lines)) {
    g_set_error (error, TF_FORMAT_ERROR, TF_FORMAT_ERROR_ENCODING, "%s: %s", name,
                 _ ("The text is not in UTF-8, the encoding that Twofold reads"));
  } else if (lines->ended && measure ("\\s*+$", lines->at) >= 0) {
    g_set_error (error, TF_FORMAT_ERROR, TF_FORMAT_ERROR_UNKNOWN, "%s: %s", name,
                 _ ("The file is empty"));
  } else {
    record = tf_board_text_parse (lines, error);
  }

  return record;
}

TfRecord *
tf_format_parse (const TfSource *source, gboolean *has_seed, GError **error)
{
  g_auto (TfLines) lines = tf_lines_open (source);
  gboolean unwanted = FALSE;
  g_autoptr (TfRecord) record = parse_any (&lines, has_seed != NULL ? has_seed : &unwanted, error);

  return tf_lines_finish (&lines, error) ? g_steal_pointer (&record) : NULL;
}
