#pragma once

#include "tf-record.h"
#include "tf-solver.h"

/* A command gets the arguments from its own name on, and a context that has its help text. It adds
 * its options, parses, and works. The caller prints the error. */
typedef gboolean (*TfCommandFunc) (GOptionContext *context, GStrv *arguments, GError **error);

gboolean tf_command_play (GOptionContext *context, GStrv *arguments, GError **error);
gboolean tf_command_hint (GOptionContext *context, GStrv *arguments, GError **error);
gboolean tf_command_autoplay (GOptionContext *context, GStrv *arguments, GError **error);
gboolean tf_command_review (GOptionContext *context, GStrv *arguments, GError **error);

/* Parses the options, which leaves the command's name and at most so many operands. */
gboolean tf_command_parse (GOptionContext *context, const GOptionEntry *entries, GStrv *arguments,
                           guint most_operands, GError **error);

/* The --level option. Its text starts as NULL, which reads as the normal level. */
GOptionEntry tf_command_level_option (char **text);
gboolean tf_command_parse_level (const char *text, TfLevel *level, GError **error);

/* The path "-" loads from the standard input. */
TfRecord *tf_command_load (const char *path, GError **error);
gboolean tf_command_save (const TfRecord *record, const char *path, GError **error);

/* Prints the error as one line on the standard error. */
void tf_command_complain (const GError *error);

/* Both do nothing unless the standard error is a terminal. Progress stays on one line, which must
 * be cleared before anything else is printed. */
void tf_command_show_progress (const char *format, ...) G_GNUC_PRINTF (1, 2);
void tf_command_clear_progress (void);
