#pragma once

#include "tf-format.h"
#include "tf-lines.h"

#define TF_NATIVE_MAGIC "twofold-game"
#define TF_NATIVE_VERSION 1

/* Other formats have no seed. A fixed one makes a file go on the same way each time. */
#define TF_FOREIGN_SEED 0

/* Far above any true score, and leaves room for all that play can add. */
#define TF_MAX_STATED_SCORE (G_GUINT64_CONSTANT (1) << 53)

/* Each is given the first line, and reads the rest itself. The caller locates an error. */
TfRecord *tf_native_parse (char *first_line, TfLines *lines, GError **error);
TfRecord *tf_gnome_save_parse (char *first_line, TfLines *lines, GError **error);

/* A replay has no lines, so its errors name the turn. */
TfRecord *tf_verse_parse (const char *text, const char *end, const char *display_name,
                          GError **error);

GBytes *tf_format_load_bytes (GFile *file, const char *display_name, GCancellable *cancellable,
                              GError **error);
