#include "tf-format-fixtures.h"

#include <signal.h>
#include <sys/resource.h>

static void
assert_same_turn (TfTurn actual, TfTurn expected)
{
  g_assert_cmpint (actual.direction, ==, expected.direction);
  g_assert_cmpuint (actual.gap_ms, ==, expected.gap_ms);
  g_assert_cmpmem (actual.arrivals.tiles, actual.arrivals.count * sizeof (TfTile),
                   expected.arrivals.tiles, expected.arrivals.count * sizeof (TfTile));
}

static void
assert_same_info (const TfGameInfo *actual, const TfGameInfo *expected)
{
  g_assert_cmpint (actual->started, ==, expected->started);
  g_assert_cmpuint (actual->undos, ==, expected->undos);
  g_assert_cmpuint (actual->hints, ==, expected->hints);
  g_assert_cmpint (actual->autoplayed, ==, expected->autoplayed);
  g_assert_cmpint (actual->strict, ==, expected->strict);
  g_assert_cmpint (actual->starred, ==, expected->starred);
  g_assert_cmpint (actual->celebrated, ==, expected->celebrated);
}

void
tf_assert_same_record (const TfRecord *actual, const TfRecord *expected)
{
  const TfPosition first = tf_record_position_at (actual, 0);
  const TfPosition expected_first = tf_record_position_at (expected, 0);

  g_assert_true (tf_record_get_rules (actual) == tf_record_get_rules (expected));
  g_assert_cmpuint (tf_record_get_seed (actual), ==, tf_record_get_seed (expected));
  assert_same_info (tf_record_get_info (actual), tf_record_get_info (expected));
  g_assert_cmpuint (tf_record_get_clock_ms (actual), ==, tf_record_get_clock_ms (expected));
  tf_assert_same_position (&first, &expected_first);
  tf_assert_same_position (tf_record_get_position (actual), tf_record_get_position (expected));

  g_assert_cmpuint (tf_record_get_length (actual), ==, tf_record_get_length (expected));
  for (guint i = 0; i < tf_record_get_length (actual); i++)
    assert_same_turn (tf_record_get_turn (actual, i), tf_record_get_turn (expected, i));
}

GBytes *
tf_fixture_print (const TfRecord *record)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();

  g_assert_true (tf_format_write (record, stream, NULL, NULL));
  g_assert_true (g_output_stream_close (stream, NULL, NULL));
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}

TfRecord *
tf_fixture_parse_bytes (GBytes *bytes, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return tf_format_read (stream, "game", NULL, NULL, NULL, NULL, error);
}

void
tf_assert_round_trip (const TfRecord *record)
{
  g_autoptr (GBytes) text = tf_fixture_print (record);
  g_autoptr (GError) error = NULL;
  g_autoptr (TfRecord) copy = tf_fixture_parse_bytes (text, &error);

  g_assert_no_error (error);
  g_assert_cmpint (tf_record_get_info (copy)->origin, ==, TF_ORIGIN_IMPORTED);
  tf_assert_same_record (copy, record);
}

static TfRecord *
parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return tf_fixture_parse_bytes (bytes, error);
}

TfRecord *
tf_fixture_parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  TfRecord *record = parse (text, &error);

  g_assert_no_error (error);
  return record;
}

void
tf_assert_refused (const char *text, const char *message)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TfRecord) record = parse (text, &error);

  if (record != NULL || strstr (error->message, message) == NULL)
    g_error ("Expected “%s”, not “%s”, for:\n%s", message, record ? "" : error->message, text);
}

TfRecord *
tf_fixture_long_game (guint moves)
{
  TfRecord *record = tf_record_new_dealt (TF_CLASSIC, (TfSize){ 8, 8 }, 3);

  tf_fixture_play_until (record, moves, &(TfChance){ 4 });
  return record;
}

GFile *
tf_fixture_scratch_file (const char *name)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  return g_file_new_build_filename (g_get_user_data_dir (), name, NULL);
}

const char *
tf_fixture_sample_path (const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "formats", "samples", name, NULL);
}

char *
tf_fixture_read_file (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

void
tf_fixture_write_file (const char *path, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

void
tf_fixture_keep_result (GObject *source, GAsyncResult *result, gpointer address)
{
  *(GAsyncResult **) address = g_object_ref (result);
}

GAsyncResult *
tf_fixture_await (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);

  return *result;
}

void
tf_fixture_limit_file_size (guint64 size)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = MIN (size, limit.rlim_max);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}
