#pragma once

#include "tf-fixtures.h"
#include "tf-format.h"

/* Compares everything but the origin, which a file does not hold. */
void tf_assert_same_record (const TfRecord *actual, const TfRecord *expected);
void tf_assert_round_trip (const TfRecord *record);

GBytes *tf_fixture_print (const TfRecord *record);
TfRecord *tf_fixture_long_game (guint moves);

/* In the test's own folder, given G_TEST_OPTION_ISOLATE_DIRS. */
GFile *tf_fixture_scratch_file (const char *name);

/* All three call the text "game". */
TfRecord *tf_fixture_parse_bytes (GBytes *bytes, GError **error);
TfRecord *tf_fixture_parse (const char *text);
void tf_assert_refused (const char *text, const char *message);

/* The path of a file in tests/formats/samples. */
const char *tf_fixture_sample_path (const char *name);
char *tf_fixture_read_file (const char *path);
void tf_fixture_write_file (const char *path, const char *text);

/* Runs the main loop until tf_fixture_keep_result() has been called back with this address. */
GAsyncResult *tf_fixture_await (GAsyncResult **result);
void tf_fixture_keep_result (GObject *source, GAsyncResult *result, gpointer address);

/* Makes writing past that size in any file fail, as on a full disk, which binds root too. Pass
 * G_MAXUINT64 to make room again. */
void tf_fixture_limit_file_size (guint64 size);
