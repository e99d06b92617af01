#pragma once

#include <glib.h>

/* Reads text as people save it: any line ends, a byte order mark, blank lines and stray spaces. */
typedef struct {
  const char *display_name;
  const char *at;
  const char *end;
  guint breaks_passed;
  /* The line last read, and its place counting from 1. */
  GString *line;
  guint number;
} TfLines;

/* The bytes and the name must outlive the reader. */
TfLines tf_lines_open (GBytes *bytes, const char *display_name);
void tf_lines_clear (TfLines *self);

/* Returns the next line that is not blank, trimmed, or NULL at the end. The caller may change it.
 */
char *tf_lines_next (TfLines *self);

/* Puts the name and the place of the line last read before the error's message. */
void tf_lines_locate (const TfLines *self, GError **error);

/* Cuts the first word off a trimmed text and returns it; it is empty once the text is. */
char *tf_lines_take_word (char **text);

gboolean tf_lines_parse_number (const char *word, guint64 most, guint64 *number, GError **error);

/* Both set an error and return FALSE. */
gboolean tf_lines_refuse (const char *text, GError **error);
gboolean tf_lines_refuse_cut_off (GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TfLines, tf_lines_clear)
