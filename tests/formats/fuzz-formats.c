/* The libFuzzer harness. Any input gives a one-line error, or a game that survives being saved. */

#include "tf-format-fixtures.h"
#include "tf-gnome-scores.h"

/* libFuzzer chooses the name. */
int fuzz_one_input (const guint8 *data, gsize size) __asm__("LLVMFuzzerTestOneInput");

static void
check_message (const GError *error)
{
  g_assert_true (g_str_has_prefix (error->message, "game"));
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  g_assert_null (strchr (error->message, '\n'));
}

static void
check_code (const TfRecord *record)
{
  g_autofree char *code = tf_format_print_code (record);
  g_autoptr (TfRecord) read = code != NULL ? tf_fixture_parse (code) : NULL;

  if (read != NULL)
    g_assert_true (tf_board_equal (&tf_record_get_position (read)->board,
                                   &tf_record_get_position (record)->board));
}

int
fuzz_one_input (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GArray) scores = tf_gnome_scores_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (TfRecord) record = tf_fixture_parse_bytes (bytes, &error);

  if (record == NULL) {
    check_message (error);
    g_clear_error (&error);
  } else {
    check_code (record);
    for (TfDirection direction = TF_LEFT; direction <= TF_DOWN; direction++) {
      tf_assert_round_trip (record);
      tf_record_push (record, direction, 0);
    }
  }

  if (!tf_gnome_scores_read (scores, 4, stream, "game", NULL, &error))
    check_message (error);

  return 0;
}
