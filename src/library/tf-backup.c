#include "tf-backup.h"

#include "tf-library-task.h"
#include "tf-snapshot.h"

typedef struct Job Job;

struct Job {
  gpointer source_tag;
  gboolean (*run) (TfLibrary *library, Job *job, GCancellable *cancellable, GError **error);
  GFile *file;
  TfMergeTally tally;
};

static void
job_free (Job *job)
{
  g_object_unref (job->file);
  g_free (job);
}

static void
run_in_thread (GTask *task, TfLibrary *library, Job *job, GCancellable *cancellable)
{
  GError *error = NULL;

  if (job->run (library, job, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
start (TfLibrary *library, Job job, GCancellable *cancellable, GAsyncReadyCallback callback,
       gpointer user_data)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (TF_IS_LIBRARY (library));
  g_return_if_fail (G_IS_FILE (job.file));

  g_object_ref (job.file);
  task = g_task_new (library, cancellable, callback, user_data);
  g_task_set_source_tag (task, job.source_tag);
  /* What was done before the cancelling is done, and should be told. */
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), (GDestroyNotify) job_free);
  g_task_run_in_thread (task, (GTaskThreadFunc) run_in_thread);
}

static gboolean
finish (TfLibrary *library, GAsyncResult *result, gpointer source_tag, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, library), FALSE);
  g_return_val_if_fail (g_async_result_is_tagged (result, source_tag), FALSE);

  /* So that the caller sees the properties as the job has left them. */
  tf_library_take_news (library);
  return g_task_propagate_boolean (G_TASK (result), error);
}

static gboolean
save (TfLibrary *library, Job *job, GCancellable *cancellable, GError **error)
{
  return tf_keeper_back_up (tf_library_get_keeper (library), job->file, cancellable, error);
}

void
tf_backup_save_async (TfLibrary *library, GFile *file, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer user_data)
{
  start (library, (Job){ tf_backup_save_async, save, file }, cancellable, callback, user_data);
}

gboolean
tf_backup_save_finish (TfLibrary *library, GAsyncResult *result, GError **error)
{
  return finish (library, result, tf_backup_save_async, error);
}

static gboolean
save_unsaved (TfLibrary *library, Job *job, GCancellable *cancellable, GError **error)
{
  return tf_snapshot_save_unsaved (tf_library_get_store (library), job->file, cancellable, error);
}

void
tf_backup_save_unsaved_async (TfLibrary *library, GFile *file, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer user_data)
{
  start (library, (Job){ tf_backup_save_unsaved_async, save_unsaved, file }, cancellable, callback,
         user_data);
}

gboolean
tf_backup_save_unsaved_finish (TfLibrary *library, GAsyncResult *result, GError **error)
{
  return finish (library, result, tf_backup_save_unsaved_async, error);
}

static gboolean
restore (TfLibrary *library, Job *job, GCancellable *cancellable, GError **error)
{
  return tf_keeper_restore (tf_library_get_keeper (library), job->file, &job->tally, cancellable,
                            error);
}

void
tf_backup_restore_async (TfLibrary *library, GFile *file, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer user_data)
{
  start (library, (Job){ tf_backup_restore_async, restore, file }, cancellable, callback,
         user_data);
}

gboolean
tf_backup_restore_finish (TfLibrary *library, GAsyncResult *result, TfRestored *restored,
                          GError **error)
{
  const Job *job = NULL;

  g_return_val_if_fail (restored != NULL, FALSE);

  if (!finish (library, result, tf_backup_restore_async, error))
    return FALSE;

  job = g_task_get_task_data (G_TASK (result));
  *restored = (TfRestored){ job->tally.added, job->tally.updated, job->tally.lost };
  return TRUE;
}

static gpointer
settle (TfStore *store, gint64 unused, GCancellable *cancellable, GError **error)
{
  const gboolean safe =
      !tf_write_queue_has_unsaved (tf_store_get_queue (store)) || tf_store_flush (store, error);

  return GINT_TO_POINTER (safe);
}

void
tf_backup_settle_async (TfLibrary *library, GCancellable *cancellable, GAsyncReadyCallback callback,
                        gpointer user_data)
{
  tf_library_query_async (library, (TfQuery){ tf_backup_settle_async, settle }, cancellable,
                          callback, user_data);
}

gboolean
tf_backup_settle_finish (TfLibrary *library, GAsyncResult *result, GError **error)
{
  return GPOINTER_TO_INT (tf_library_query_finish (library, result, tf_backup_settle_async, error));
}
