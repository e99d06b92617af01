/* Takes games to and from files and streams. */

#include "tf-format-private.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#define BLOCK_SIZE 65536

static gboolean
check_size (guint64 size, const char *display_name, GError **error)
{
  g_autofree char *limit = NULL;

  if (size <= TF_FORMAT_MAX_BYTES)
    return TRUE;

  limit = g_format_size (TF_FORMAT_MAX_BYTES);
  g_set_error (error, TF_FORMAT_ERROR, TF_FORMAT_ERROR_TOO_LARGE,
               /* Translators: a file's name, then a size like "256.0 MB". */
               _ ("%s: A game file may not be larger than %s"), display_name, limit);
  return FALSE;
}

static GBytes *
read_bytes (GInputStream *stream, const char *display_name, GCancellable *cancellable,
            GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  gssize count = 0;

  do {
    const guint filled = bytes->len;

    g_byte_array_set_size (bytes, filled + BLOCK_SIZE);
    count = g_input_stream_read (stream, bytes->data + filled, BLOCK_SIZE, cancellable, error);
    if (count < 0) {
      g_prefix_error (error, "%s: ", display_name);
      return NULL;
    }

    g_byte_array_set_size (bytes, filled + (guint) count);
    if (!check_size (bytes->len, display_name, error))
      return NULL;
  } while (count > 0);

  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}

GBytes *
tf_format_load_bytes (GFile *file, const char *display_name, GCancellable *cancellable,
                      GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autoptr (GFileInfo) info = NULL;

  if (stream == NULL)
    return NULL;

  /* Where the size is not known beforehand, reading stops at the limit. */
  info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
  if (info != NULL
      && !check_size (g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE),
                      display_name, error))
    return NULL;

  return read_bytes (G_INPUT_STREAM (stream), display_name, cancellable, error);
}

TfRecord *
tf_format_read (GInputStream *stream, const char *display_name, GCancellable *cancellable,
                GError **error)
{
  g_autoptr (GBytes) bytes = read_bytes (stream, display_name, cancellable, error);

  return bytes != NULL ? tf_format_parse (bytes, display_name, error) : NULL;
}

static char *
get_display_name (GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);

  return g_strdelimit (g_filename_display_name (base), "\n\r\033", ' ');
}

TfRecord *
tf_format_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *name = get_display_name (file);
  g_autoptr (GBytes) bytes = tf_format_load_bytes (file, name, cancellable, error);

  return bytes != NULL ? tf_format_parse (bytes, name, error) : NULL;
}

static gboolean
write_to_device (GFile *file, const char *text, gsize size, GCancellable *cancellable,
                 GError **error)
{
  g_autoptr (GFileOutputStream) stream =
      g_file_append_to (file, G_FILE_CREATE_NONE, cancellable, error);

  return stream != NULL
         && g_output_stream_write_all (G_OUTPUT_STREAM (stream), text, size, NULL, cancellable,
                                       error);
}

/* g_file_replace() writes in place when the file is new or linked, so it serves only for files
 * that are not local. */
static gboolean
write_file (GFile *file, const char *text, gsize size, GCancellable *cancellable, GError **error)
{
  const GFileSetContentsFlags flags = G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE;
  const char *path = g_file_is_native (file) ? g_file_peek_path (file) : NULL;
  g_autofree char *target = NULL;
  GStatBuf old;

  if (path == NULL)
    return g_file_replace_contents (file, text, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                    cancellable, error);

  if (g_stat (path, &old) != 0)
    return g_file_set_contents_full (path, text, (gssize) size, flags, 0666, error);

  /* A link stays a link, a private file stays private, and a pipe is not replaced by a file. */
  if (!S_ISREG (old.st_mode) || (target = realpath (path, NULL)) == NULL)
    return write_to_device (file, text, size, cancellable, error);

  return g_file_set_contents_full (target, text, (gssize) size, flags, (int) (old.st_mode & 0777),
                                   error);
}

gboolean
tf_format_save (const TfRecord *record, GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *name = get_display_name (file);
  g_autoptr (GBytes) bytes = tf_format_print (record);
  const gsize size = g_bytes_get_size (bytes);

  return check_size (size, name, error)
         && !g_cancellable_set_error_if_cancelled (cancellable, error)
         && write_file (file, g_bytes_get_data (bytes, NULL), size, cancellable, error);
}

/* Each kind of task uses the fields that it needs. */
typedef struct {
  GFile *file;
  GInputStream *stream;
  char *display_name;
  TfRecord *record;
} Job;

static void
job_free (Job *job)
{
  g_clear_object (&job->file);
  g_clear_object (&job->stream);
  g_clear_pointer (&job->record, tf_record_free);
  g_free (job->display_name);
  g_free (job);
}

static void
start_job (const Job *job, GTaskThreadFunc work, GCancellable *cancellable,
           GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, g_memdup2 (job, sizeof *job), (GDestroyNotify) job_free);
  g_task_run_in_thread (task, work);
}

static void
load_in_thread (GTask *task, GObject *source, const Job *job, GCancellable *cancellable)
{
  GError *error = NULL;
  TfRecord *record = job->file != NULL
                         ? tf_format_load (job->file, cancellable, &error)
                         : tf_format_read (job->stream, job->display_name, cancellable, &error);

  if (record != NULL)
    g_task_return_pointer (task, record, (GDestroyNotify) tf_record_free);
  else
    g_task_return_error (task, error);
}

void
tf_format_read_async (GInputStream *stream, const char *display_name, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer user_data)
{
  const Job job = { .stream = g_object_ref (stream), .display_name = g_strdup (display_name) };

  start_job (&job, (GTaskThreadFunc) load_in_thread, cancellable, callback, user_data);
}

void
tf_format_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                      gpointer user_data)
{
  const Job job = { .file = g_object_ref (file) };

  start_job (&job, (GTaskThreadFunc) load_in_thread, cancellable, callback, user_data);
}

TfRecord *
tf_format_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
save_in_thread (GTask *task, GObject *source, const Job *job, GCancellable *cancellable)
{
  GError *error = NULL;

  if (tf_format_save (job->record, job->file, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
tf_format_save_async (const TfRecord *record, GFile *file, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer user_data)
{
  const Job job = { .file = g_object_ref (file), .record = tf_record_copy (record) };

  start_job (&job, (GTaskThreadFunc) save_in_thread, cancellable, callback, user_data);
}

gboolean
tf_format_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
