#include "tf-expect.h"

#include "tf-atspi.h"
#include "tf-process.h"
#include "tf-wait.h"

static gint64
begin (void)
{
  tf_screen_catch_up ();
  return g_get_monotonic_time ();
}

G_GNUC_PRINTF (2, 3)
static void
try_again (gint64 since, const char *expectation, ...)
{
  va_list values;

  if (tf_keep_waiting (since))
    return;

  tf_widget_dump ();
  va_start (values, expectation);
  g_logv (NULL, G_LOG_LEVEL_ERROR, expectation, values);
  va_end (values);
}

TfWidget *
tf_expect_widget (TfRole role, const char *pattern)
{
  const gint64 since = begin ();
  TfWidget *widget = NULL;

  while ((widget = tf_widget_find (role, pattern)) == NULL)
    try_again (since, "Expected “%s” with role %u", pattern, role);

  return widget;
}

void
tf_expect_shown (const char *pattern)
{
  tf_widget_free (tf_expect_widget (TF_ROLE_ANY, pattern));
}

void
tf_expect_gone (const char *pattern)
{
  const gint64 since = begin ();

  while (tf_widget_exists (pattern))
    try_again (since, "Expected no “%s”", pattern);
}

void
tf_expect_absent (const char *pattern)
{
  tf_screen_catch_up ();
  if (tf_widget_exists (pattern))
    g_error ("Expected no “%s”", pattern);
}

void
tf_expect_state (TfRole role, const char *pattern, TfState state, gboolean set)
{
  g_autoptr (TfWidget) widget = tf_expect_widget (role, pattern);
  const gint64 since = g_get_monotonic_time ();

  while (tf_widget_has_state (widget, state) != set)
    try_again (since, "Expected state %u of “%s” to be %d", state, pattern, set);
}

char *
tf_read_board (void)
{
  g_autoptr (TfWidget) board = tf_expect_widget (TF_ROLE_GRID, "*");
  g_autoptr (GPtrArray) cells = tf_widget_get_children (board);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < cells->len; i++) {
    g_autofree char *name = tf_widget_get_name (cells->pdata[i]);

    if (i > 0)
      g_string_append_c (text, g_str_has_suffix (name, " 1") ? '/' : ' ');
    g_string_append_printf (text, "%" G_GUINT64_FORMAT, g_ascii_strtoull (name, NULL, 10));
  }

  return g_string_free (text, FALSE);
}

void
tf_expect_board (const char *board)
{
  for (const gint64 since = g_get_monotonic_time ();;) {
    g_autofree char *shown = tf_read_board ();

    if (g_str_equal (shown, board))
      return;
    try_again (since, "Expected the board %s, not %s", board, shown);
  }
}

guint64
tf_read_figure (const char *caption)
{
  g_autoptr (TfWidget) figure = tf_expect_widget (TF_ROLE_ANY, caption);
  g_autoptr (GPtrArray) parts = tf_widget_list (figure);
  g_autofree char *value = tf_widget_get_name (parts->pdata[parts->len - 1]);

  return g_ascii_strtoull (value, NULL, 10);
}

void
tf_expect_figure (const char *caption, guint64 number)
{
  const gint64 since = g_get_monotonic_time ();

  for (guint64 shown; (shown = tf_read_figure (caption)) != number;)
    try_again (since, "Expected %s to be %" G_GUINT64_FORMAT ", not %" G_GUINT64_FORMAT, caption,
               number, shown);
}

TfOutcome
tf_outcome_of (const char *options, const char *moves)
{
  g_autofree char *table = tf_process_read ("twofold-cli play %s --moves '%s'", options, moves);
  g_auto (GStrv) last_row = g_strsplit (strrchr (g_strchomp (table), '\n') + 1, "\t", -1);

  return (TfOutcome){
    .moves = g_ascii_strtoull (last_row[0], NULL, 10),
    .board = g_strdup (last_row[2]),
    .score = g_ascii_strtoull (last_row[3], NULL, 10),
    .over = g_str_equal (last_row[5], "1"),
  };
}

void
tf_outcome_clear (TfOutcome *self)
{
  g_free (self->board);
}

void
tf_expect_game (const char *options, const char *moves)
{
  g_auto (TfOutcome) outcome = tf_outcome_of (options, moves);

  tf_expect_board (outcome.board);
  tf_expect_figure ("Score", outcome.score);
  tf_expect_figure ("Moves", outcome.moves);
}

void
tf_expect_speech (const char *pattern)
{
  g_autofree char *speech = g_strchomp (tf_atspi_hear ());

  if (!g_pattern_match_simple (pattern, speech))
    g_error ("Expected to hear “%s”, not “%s”", pattern, speech);
}
