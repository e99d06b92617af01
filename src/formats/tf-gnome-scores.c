#include "tf-gnome-scores.h"

#include "tf-format-private.h"

static void
clear_score (TfGnomeScore *score)
{
  g_free (score->name);
}

GArray *
tf_gnome_scores_new (void)
{
  GArray *scores = g_array_new (FALSE, FALSE, sizeof (TfGnomeScore));

  g_array_set_clear_func (scores, (GDestroyNotify) clear_score);
  return scores;
}

static gboolean
add_line (GArray *scores, guint side, char *line, GError **error)
{
  TfGnomeScore score = { .side = side };
  guint64 time = 0;

  if (!tf_lines_parse_number (tf_lines_take_word (&line), TF_MAX_STATED_SCORE, &score.score, error)
      || !tf_lines_parse_number (tf_lines_take_word (&line), TF_FORMAT_MAX_TIME, &time, error))
    return FALSE;

  score.time = (gint64) time;
  score.name = g_utf8_make_valid (line, -1);
  g_array_append_val (scores, score);
  return TRUE;
}

gboolean
tf_gnome_scores_read (GArray *scores, guint side, GInputStream *stream, const char *display_name,
                      GCancellable *cancellable, GError **error)
{
  const TfSource source = { stream, display_name, .cancellable = cancellable };
  g_auto (TfLines) lines = tf_lines_open (&source);
  gboolean all_good = TRUE;

  for (char *line; (line = tf_lines_next (&lines)) != NULL;) {
    if (!add_line (scores, side, line, all_good ? error : NULL) && all_good) {
      tf_lines_locate (&lines, error);
      all_good = FALSE;
    }
  }

  return tf_lines_finish (&lines, error) && all_good;
}

gboolean
tf_gnome_scores_load (GArray *scores, guint side, GFile *file, GCancellable *cancellable,
                      GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  return stream != NULL
         && tf_gnome_scores_read (scores, side, G_INPUT_STREAM (stream), name, cancellable, error);
}
