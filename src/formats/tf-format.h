#pragma once

#include "tf-format-error.h"
#include "tf-record.h"

#include <gio/gio.h>

/* The last second of the year 9999, as Unix time: GDateTime goes no further. */
#define TF_FORMAT_MAX_TIME G_GINT64_CONSTANT (253402300799)

/* Returns the file that a command line names by a path or a URI. The folder that a relative path
 * starts from may be NULL for the current one. */
GFile *tf_format_file_for_argument (const char *argument, const char *folder, GError **error);

/* Both read our own format, a 2048verse replay, GNOME 2048's saved game or a board, whichever the
 * content is. Every turn is replayed through the rules. The game's origin is IMPORTED, or TYPED for
 * a board. An error names the file, and gives the place and the cause.
 *
 * Only our own format has a seed; for the others `has_seed` is set to FALSE and the seed is 0.
 * After each block of about 64 kB, `progress` is called on the calling thread with the bytes read
 * and their total, or 0 if that is unknown. Either may be NULL. */
TfRecord *tf_format_read (GInputStream *stream, const char *display_name, gboolean *has_seed,
                          GCancellable *cancellable, GFileProgressCallback progress,
                          gpointer user_data, GError **error);
TfRecord *tf_format_load (GFile *file, gboolean *has_seed, GCancellable *cancellable,
                          GFileProgressCallback progress, gpointer user_data, GError **error);

/* Returns the board at the cursor as text to copy, which reads back with its rule set. */
char *tf_format_print_position (const TfRecord *record);

/* The same as a position code, or NULL if a tile is too large for one. */
char *tf_format_print_code (const TfRecord *record);

/* Writes the whole game in our own format. */
gboolean tf_format_write (const TfRecord *record, GOutputStream *stream, GCancellable *cancellable,
                          GError **error);

/* Replaces the file whole or not at all. An error starts with its path. */
gboolean tf_format_save (const TfRecord *record, GFile *file, GCancellable *cancellable,
                         GError **error);

/* Gives the error that saving would, as far as that can be known without changing the file. */
gboolean tf_format_check_save (GFile *file, GError **error);

/* Saves a copy of the record on a worker thread. The callback gets no source object. */
void tf_format_save_async (const TfRecord *record, GFile *file, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer user_data);
gboolean tf_format_save_finish (GAsyncResult *result, GError **error);
