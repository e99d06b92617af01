#include "tf-damage-fixtures.h"

#include "tf-library-private.h"
#include "tf-log.h"
#include "tf-snapshot.h"

#include <stdio.h>

#define PAGE_BYTES 4096

GHashTable *
tf_rig_fill (TfRig *self, guint games, guint moves)
{
  GHashTable *copies =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, (GDestroyNotify) tf_record_free);

  for (guint i = 0; i < games; i++) {
    const TfGameId id = tf_rig_deal (self, (TfSize){ 6, 6 }, moves);

    g_hash_table_insert (copies, g_memdup2 (&id, sizeof id), tf_rig_copy_game (self));
  }

  g_assert_true (tf_library_flush (self->library));
  return copies;
}

guint
tf_rig_count_whole (TfRig *self, GHashTable *games)
{
  GHashTableIter iter;
  const TfGameId *id = NULL;
  const TfRecord *expected = NULL;
  guint whole = 0;

  g_hash_table_iter_init (&iter, games);
  while (g_hash_table_iter_next (&iter, (gpointer *) &id, (gpointer *) &expected)) {
    g_autoptr (TfRecord) record =
        tf_store_load (tf_library_get_store (self->library), *id, &(TfLoading){ 0 }, NULL);

    if (record != NULL && tf_record_get_length (record) > 0) {
      tf_assert_same_record (record, expected);
      whole++;
    }
  }

  return whole;
}

char *
tf_rig_get_path (TfRig *self, const char *ending)
{
  return g_strconcat (self->path, ending, NULL);
}

void
tf_rig_settle (TfRig *self)
{
  gboolean busy = TRUE;

  tf_library_flush (self->library);
  for (;;) {
    g_object_get (self->library, "busy", &busy, NULL);
    if (!busy && !tf_session_is_loading (self->session))
      return;
    g_main_context_iteration (NULL, TRUE);
  }
}

guint
tf_rig_recover (TfRig *self, GHashTable *games)
{
  tf_rig_count_games (self);
  tf_rig_count_whole (self, games);
  tf_rig_settle (self);
  return tf_rig_count_whole (self, games);
}

void
tf_rig_renew_backup (TfRig *self)
{
  TfStore *store = tf_library_get_store (self->library);

  /* The library may be making one of its own, which clears this one away. */
  g_assert_true (tf_snapshot_renew_backup (store, NULL, NULL)
                 || tf_snapshot_renew_backup (store, NULL, NULL));
}

void
tf_rig_crash_into (TfRig *self, guint moves, TfRig *other)
{
  TfStore *store = tf_library_get_store (self->library);
  g_autofree char *log = tf_rig_get_path (self, "-wal");
  g_autofree char *other_log = tf_rig_get_path (other, "-wal");

  tf_store_lock (store);
  tf_rig_play (self, moves);
  g_assert_true (tf_library_flush (self->library));
  g_assert_cmpint (tf_log_get_size (self->path), >, 0);
  tf_fixture_copy_file (self->path, other->path);
  tf_fixture_copy_file (log, other_log);
  tf_store_unlock (store);
}

gboolean
tf_rig_back_up (TfRig *self, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GAsyncResult) result = NULL;

  tf_backup_save_async (self->library, file, NULL, tf_fixture_keep_result, &result);
  return tf_backup_save_finish (self->library, tf_fixture_await (&result), error);
}

TfRestored
tf_rig_restore (TfRig *self, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) unexpected = NULL;
  TfRestored restored = { 0 };

  tf_backup_restore_async (self->library, file, NULL, tf_fixture_keep_result, &result);
  tf_backup_restore_finish (self->library, tf_fixture_await (&result), &restored,
                            error != NULL ? error : &unexpected);
  g_assert_no_error (unexpected);
  return restored;
}

void
tf_fixture_spoil_page (const char *path, gint64 page, TfChance *noise)
{
  guint8 bytes[PAGE_BYTES] = { 0 };
  FILE *file = fopen (path, "r+b");

  for (guint i = 0; noise != NULL && i < PAGE_BYTES; i++)
    bytes[i] = (guint8) tf_chance_next (noise);

  g_assert_nonnull (file);
  g_assert_no_errno (fseek (file, (page - 1) * PAGE_BYTES, SEEK_SET));
  g_assert_cmpuint (fwrite (bytes, sizeof bytes, 1, file), ==, 1);
  g_assert_no_errno (fclose (file));
}

void
tf_fixture_copy_file (const char *from, const char *to)
{
  g_autoptr (GBytes) bytes = tf_fixture_read_bytes (from);
  FILE *file = fopen (to, "wb");

  g_assert_nonnull (file);
  g_assert_cmpuint (fwrite (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), 1, file), ==,
                    1);
  g_assert_no_errno (fclose (file));
}

void
tf_rig_overwrite (TfRig *self)
{
  g_autoptr (TfRig) other = tf_rig_new ();

  tf_rig_open (other);
  tf_rig_deal (other, TF_ROOMY_SIZE, 5);
  tf_rig_close (other);

  tf_rig_settle (self);
  /* The writer is kept from meeting a half-copied file. */
  tf_store_lock (tf_library_get_store (self->library));
  tf_fixture_copy_file (other->path, self->path);
  tf_store_unlock (tf_library_get_store (self->library));
  tf_rig_play (self, 1);
  tf_rig_settle (self);
}
