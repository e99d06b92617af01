#pragma once

#include <gio/gio.h>

#define TF_PLAY_HEADER "turn\tmove\tboard\tscore\twon\tover"

/* Each runs twofold-cli with arguments written as for a shell, in a folder that belongs to the
 * current test. Programs that use them initialise with G_TEST_OPTION_ISOLATE_DIRS. */

GSubprocess *tf_run_start (const char *arguments);

typedef struct {
  int status;
  char *out;
  char *err;
} TfRun;

/* The input may be NULL. */
TfRun tf_run (const char *arguments, const char *input);
void tf_run_clear (TfRun *run);

/* Asserts success, and returns the standard output. */
char *tf_run_output (const char *arguments);

/* Runs one and then the other, and asserts that both succeed with the same output. */
void tf_run_assert_same (const char *arguments, const char *other_arguments);

/* Asserts a failure that prints nothing but one line with the cause. */
void tf_run_assert_refused (const char *arguments, const char *cause);

/* Asserts success, this header, and rows as wide. Returns the rows, each a GStrv. */
GPtrArray *tf_run_table (const char *arguments, const char *header);

void tf_run_write_file (const char *name, const char *contents);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TfRun, tf_run_clear)
