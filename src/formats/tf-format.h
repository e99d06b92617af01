#pragma once

#include "tf-record.h"

#include <gio/gio.h>

/* A game of a million moves takes about 12 MB. */
#define TF_FORMAT_MAX_BYTES 256000000

/* The last second of the year 9999, as Unix time: GDateTime goes no further. */
#define TF_FORMAT_MAX_TIME G_GINT64_CONSTANT (253402300799)

#define TF_FORMAT_ERROR (tf_format_error_quark ())

/* A bad board or an illegal turn is a TF_ERROR instead. */
typedef enum {
  TF_FORMAT_ERROR_UNKNOWN,
  TF_FORMAT_ERROR_MALFORMED,
  TF_FORMAT_ERROR_CUT_OFF,
  TF_FORMAT_ERROR_NEWER,
  TF_FORMAT_ERROR_TOO_LARGE,
} TfFormatError;

GQuark tf_format_error_quark (void);

/* Reads our own format, a 2048verse replay, GNOME 2048's saved game or a bare board, whichever the
 * content is. Every turn is replayed through the rules. The game's origin is IMPORTED, or TYPED for
 * a bare board. An error starts with the display name, and gives the place and the cause. */
TfRecord *tf_format_parse (GBytes *bytes, const char *display_name, GError **error);

/* Returns the whole game in our own format. */
GBytes *tf_format_print (const TfRecord *record);

/* These take pipes and pasted streams too, and stop reading at the size limit. */
TfRecord *tf_format_read (GInputStream *stream, const char *display_name, GCancellable *cancellable,
                          GError **error);
TfRecord *tf_format_load (GFile *file, GCancellable *cancellable, GError **error);

/* Replaces the file whole or not at all. */
gboolean tf_format_save (const TfRecord *record, GFile *file, GCancellable *cancellable,
                         GError **error);

/* The same on a worker thread. Callbacks get no source object. Reading and loading both end with
 * tf_format_load_finish(); saving works on a copy of the record. */
void tf_format_read_async (GInputStream *stream, const char *display_name,
                           GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer user_data);
void tf_format_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer user_data);
TfRecord *tf_format_load_finish (GAsyncResult *result, GError **error);
void tf_format_save_async (const TfRecord *record, GFile *file, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer user_data);
gboolean tf_format_save_finish (GAsyncResult *result, GError **error);
