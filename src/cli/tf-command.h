#pragma once

#include <glib.h>

/* A command gets the arguments from its own name on, and a context that has its help text. It adds
 * its options, parses, and works. The caller prints the error. */
typedef gboolean (*TfCommandFunc) (GOptionContext *context, GStrv *arguments, GError **error);

gboolean tf_command_play (GOptionContext *context, GStrv *arguments, GError **error);

/* Parses the options, which leaves the command's name and at most so many operands. */
gboolean tf_command_parse (GOptionContext *context, const GOptionEntry *entries, GStrv *arguments,
                           guint most_operands, GError **error);
