#pragma once

#include "tf-format.h"
#include "tf-solver.h"

/* A command gets the arguments from its own name on, and a context that has its help text. It adds
 * its options, parses, and works. The caller prints the error. */
typedef gboolean (*TfCommandFunc) (GOptionContext *context, GStrv *arguments, GError **error);

gboolean tf_command_play (GOptionContext *context, GStrv *arguments, GError **error);
gboolean tf_command_hint (GOptionContext *context, GStrv *arguments, GError **error);
gboolean tf_command_autoplay (GOptionContext *context, GStrv *arguments, GError **error);
gboolean tf_command_review (GOptionContext *context, GStrv *arguments, GError **error);
gboolean tf_command_splits (GOptionContext *context, GStrv *arguments, GError **error);

/* Parses the options, which leaves the command's name and at most so many operands. */
gboolean tf_command_parse (GOptionContext *context, const GOptionEntry *entries, GStrv *arguments,
                           guint most_operands, GError **error);

/* The --level option. Its text starts as NULL, which reads as the normal level. */
GOptionEntry tf_command_level_option (char **text);
gboolean tf_command_parse_level (const char *text, TfLevel *level, GError **error);

/* The path "-" loads from the standard input, and NULL is refused as no file. */
TfRecord *tf_command_load (const char *path, GError **error);

/* Where --save writes, if anywhere. With "-" the game goes to the standard output, without rows. */
typedef struct {
  GFile *file;
  gboolean replaces_rows;
} TfSaveOption;

/* The path may be NULL. Fails if the file cannot be saved, so that no work is done in vain. */
gboolean tf_command_parse_save (const char *path, TfSaveOption *save, GError **error);
void tf_save_option_clear (TfSaveOption *save);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TfSaveOption, tf_save_option_clear)

/* Waits until a small board is solved, so that no answer depends on timing. */
void tf_command_await_table (const TfRules *rules, TfSize size);

/* Shows how far that has come. */
void tf_command_show_solving (double fraction);

/* Fails if any output since the last call could not be written. */
gboolean tf_command_flush (GError **error);

/* Prints the error as one line on the standard error. */
void tf_command_complain (const GError *error);

/* Both do nothing unless the standard error is a terminal. Progress stays on one line, which must
 * be cleared before anything else is printed. */
void tf_command_show_progress (const char *format, ...) G_GNUC_PRINTF (1, 2);
void tf_command_clear_progress (void);
