#include "tf-recovery.h"

#include "tf-snapshot.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

static char *
describe (const TfPending *pending, const TfMergeTally *tally)
{
  g_autofree char *counts = NULL;
  g_autofree char *name = NULL;

  if (pending->kind == TF_PENDING_REPLACED && tally->complete && tally->lost == 0)
    return NULL;

  if (tally->complete && pending->source != NULL)
    /* Translators: both are numbers of games. */
    counts =
        g_strdup_printf (_ ("Games recovered: %u. Games lost: %u."), tally->whole, tally->lost);
  else
    /* Translators: a number of games. */
    counts = g_strdup_printf (_ ("Games recovered: %u. Others may be lost."), tally->whole);

  if (pending->kind != TF_PENDING_DAMAGED)
    /* Translators: %s is "Games recovered: 12. Games lost: 3." or the like. */
    return g_strdup_printf (_ ("The library of games was removed or replaced. %s"), counts);

  name = g_filename_display_name (pending->source);
  /* Translators: the first %s is "Games recovered: 12. Games lost: 3." or the like, and the second
   * is the path of a file. */
  return g_strdup_printf (_ ("The library of games was damaged. %s The old file is kept as %s"),
                          counts, name);
}

/* No later try would get more from a file that is no library, or not one that we can read. */
static gboolean
add_what_is_there (TfMerge *merge, TfStore *store, const char *path, const TfProgress *progress,
                   GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (path == NULL || !g_file_test (path, G_FILE_TEST_EXISTS)
      || tf_merge_add_file (merge, path, progress, &cause))
    return TRUE;
  if (tf_connection_error_is_lasting (cause))
    return tf_store_flush (store, error);

  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

static gboolean
recover (TfStore *store, const TfPending *pending, const TfProgress *progress, GError **error)
{
  g_autofree char *backup = pending->kind != TF_PENDING_REPLACED
                                ? tf_aside_get_backup_path (tf_store_get_path (store))
                                : NULL;
  const TfProgress first = tf_progress_part (progress, 0, backup != NULL ? 0.6 : 1);
  const TfProgress second = tf_progress_part (progress, 0.6, 1);
  g_autoptr (TfMerge) merge = tf_merge_new (store, TF_MERGE_RECOVER);
  g_autofree char *notice = NULL;
  TfMergeTally tally;

  if (!tf_store_flush (store, error)
      || !add_what_is_there (merge, store, pending->source, &first, error)
      || !add_what_is_there (merge, store, backup, &second, error)
      || !tf_merge_finish (merge, &tally, error))
    return FALSE;

  if (g_unlink (pending->marker) != 0 && errno != ENOENT)
    return tf_sql_fail_with_errno (errno, error);

  if ((notice = describe (pending, &tally)) != NULL)
    tf_news_post_notice (tf_store_get_news (store), notice);
  return TRUE;
}

gboolean
tf_recovery_run (TfStore *store, TfPending *last_damaged, const TfProgress *progress,
                 GError **error)
{
  for (;;) {
    g_auto (TfPending) pending = { 0 };
    gboolean found = FALSE;

    /* Not while a file is half set aside. */
    tf_store_lock (store);
    found = tf_aside_find_pending (tf_store_get_path (store), &pending);
    tf_store_unlock (store);

    if (!found)
      return TRUE;
    if (!recover (store, &pending, progress, error))
      return FALSE;

    if (pending.kind == TF_PENDING_DAMAGED) {
      tf_pending_clear (last_damaged);
      *last_damaged = pending;
      pending = (TfPending){ 0 };
    }
  }
}

static gboolean
restore_path (TfStore *store, const char *path, TfMergeTally *tally, const TfProgress *progress,
              GError **error)
{
  g_autoptr (TfMerge) merge = tf_merge_new (store, TF_MERGE_RESTORE);
  g_autoptr (GError) cause = NULL;

  if (!tf_store_flush (store, error))
    return FALSE;
  if (tf_merge_add_file (merge, path, progress, &cause))
    return tf_merge_finish (merge, tally, error);

  if (tf_sql_error_is (cause, TF_DATABASE_ERROR_DAMAGED))
    g_set_error_literal (
        error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
        _ ("This is not a backup of Twofold’s games, or it is too damaged to read"));
  else
    g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

gboolean
tf_recovery_restore (TfStore *store, GFile *file, TfMergeTally *tally, const TfProgress *progress,
                     GError **error)
{
  g_autoptr (TfScratchFile) local = NULL;

  *tally = (TfMergeTally){ .complete = TRUE };
  if (tf_snapshot_is_library (store, file))
    return TRUE;
  if (g_file_is_native (file))
    return restore_path (store, g_file_peek_path (file), tally, progress, error);

  local = tf_scratch_file_new (error);
  return local != NULL
         && g_file_copy (file, local, G_FILE_COPY_OVERWRITE | G_FILE_COPY_TARGET_DEFAULT_PERMS,
                         progress->cancellable, NULL, NULL, error)
         && restore_path (store, g_file_peek_path (local), tally, progress, error);
}
