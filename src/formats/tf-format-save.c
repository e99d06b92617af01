/* Puts games into files. GLib's own calls do not serve for a local one: g_file_replace() writes in
 * place where the file is new or linked, and g_file_set_contents() needs the whole text. */

#include "tf-format-private.h"
#include "tf-path.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* Where a path leads. */
typedef struct {
  char *path;
  /* Not -1 if this process has the file open, as with /dev/stdout. */
  int inherited;
  gboolean exists;
  GStatBuf status;
  /* What was opened for writing, and its path if it is to replace the file. */
  int opened;
  char *draft;
} Target;

#define TARGET_INIT                                                                                \
  {                                                                                                \
    .inherited = -1, .opened = -1                                                                  \
  }

static void
target_clear (Target *target)
{
  if (target->opened >= 0)
    close (target->opened);
  if (target->draft != NULL)
    g_unlink (target->draft);

  g_free (target->draft);
  g_free (target->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Target, target_clear)

static gboolean
fail (int number, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (number), g_strerror (number));
  return FALSE;
}

/* Renaming over a file needs no right to write it, so that is asked for here. The mode is looked at
 * too, which binds root. */
static gboolean
find_target (Target *target, const char *path, GError **error)
{
  target->path = tf_path_follow (path, &target->inherited);
  if (target->inherited >= 0)
    return (fcntl (target->inherited, F_GETFL) & O_ACCMODE) != O_RDONLY || fail (EBADF, error);

  target->exists = g_stat (path, &target->status) == 0;
  if (!target->exists)
    return errno == ENOENT || fail (errno, error);
  if (S_ISDIR (target->status.st_mode))
    return fail (EISDIR, error);
  if ((target->status.st_mode & 0222) == 0)
    return fail (EACCES, error);

  return g_access (path, W_OK) == 0 || fail (errno, error);
}

/* A pipe, a device or an open file is written to, never replaced. */
static gboolean
needs_draft (const Target *target)
{
  return target->inherited < 0 && (!target->exists || S_ISREG (target->status.st_mode));
}

static gboolean
open_draft (Target *target, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (target->path);
  g_autofree char *draft = g_build_filename (folder, ".twofold-XXXXXX", NULL);

  target->opened = g_mkstemp_full (draft, O_WRONLY | O_CLOEXEC, target->exists ? 0600 : 0666);
  if (target->opened < 0)
    return fail (errno, error);

  target->draft = g_steal_pointer (&draft);
  return TRUE;
}

static gboolean
commit_draft (Target *target, GError **error)
{
  const GStatBuf *old = &target->status;

  /* Not every user may give a file away, and not every file system has modes. */
  if (target->exists) {
    if (fchown (target->opened, geteuid () == 0 ? old->st_uid : (uid_t) -1, old->st_gid) != 0)
      g_debug ("The owner of %s changes", target->path);
    fchmod (target->opened, old->st_mode & 0777);
  }

  if ((fsync (target->opened) != 0 && errno != EINVAL)
      || g_rename (target->draft, target->path) != 0)
    return fail (errno, error);

  g_clear_pointer (&target->draft, g_free);
  return TRUE;
}

static gboolean
write_to (const TfRecord *record, int descriptor, GCancellable *cancellable, GError **error)
{
  g_autoptr (GOutputStream) stream = g_unix_output_stream_new (descriptor, FALSE);

  return tf_format_write (record, stream, cancellable, error);
}

static gboolean
save_local (const TfRecord *record, const char *path, GCancellable *cancellable, GError **error)
{
  g_auto (Target) target = TARGET_INIT;

  if (!find_target (&target, path, error))
    return FALSE;

  if (needs_draft (&target))
    return open_draft (&target, error) && write_to (record, target.opened, cancellable, error)
           && commit_draft (&target, error);

  if (target.inherited >= 0)
    return write_to (record, target.inherited, cancellable, error);

  target.opened = g_open (path, O_WRONLY | O_CLOEXEC | O_NOCTTY, 0);
  return target.opened >= 0 ? write_to (record, target.opened, cancellable, error)
                            : fail (errno, error);
}

static gboolean
save_remote (const TfRecord *record, GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GOutputStream) stream =
      G_OUTPUT_STREAM (g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, cancellable, error));
  g_autoptr (GCancellable) abandon = g_cancellable_new ();

  if (stream == NULL)
    return FALSE;
  if (tf_format_write (record, stream, cancellable, error))
    return g_output_stream_close (stream, cancellable, error);

  /* Closing as usual would put half a game in the file's place. */
  g_cancellable_cancel (abandon);
  g_output_stream_close (stream, abandon, NULL);
  return FALSE;
}

static gboolean
blame (GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);

  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

gboolean
tf_format_save (const TfRecord *record, GFile *file, GCancellable *cancellable, GError **error)
{
  const char *path = tf_path_peek_local (file);

  return (path != NULL ? save_local (record, path, cancellable, error)
                       : save_remote (record, file, cancellable, error))
         || blame (file, error);
}

static gboolean
check_local (const char *path, GError **error)
{
  g_auto (Target) target = TARGET_INIT;

  return find_target (&target, path, error)
         && (!needs_draft (&target) || open_draft (&target, error));
}

static gboolean
check_remote (GFile *file, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GFileInfo) info =
      g_file_query_info (folder != NULL ? folder : file, G_FILE_ATTRIBUTE_STANDARD_TYPE,
                         G_FILE_QUERY_INFO_NONE, NULL, error);

  return info != NULL;
}

gboolean
tf_format_check_save (GFile *file, GError **error)
{
  const char *path = tf_path_peek_local (file);

  return (path != NULL ? check_local (path, error) : check_remote (file, error))
         || blame (file, error);
}

typedef struct {
  TfRecord *record;
  GFile *file;
} Job;

static void
job_free (Job *job)
{
  tf_record_free (job->record);
  g_object_unref (job->file);
  g_free (job);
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
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  const Job job = { tf_record_copy (record), g_object_ref (file) };

  g_task_set_source_tag (task, tf_format_save_async);
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), (GDestroyNotify) job_free);
  g_task_run_in_thread (task, (GTaskThreadFunc) save_in_thread);
}

gboolean
tf_format_save_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, tf_format_save_async), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
