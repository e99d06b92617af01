#include "tf-aside.h"

#include "tf-database.h"

#include <errno.h>
#include <fcntl.h>

#define PENDING ".pending"

/* Returns the paths that are the library's with an ending that matches the pattern. */
static GPtrArray *
list_beside (const char *path, const char *pattern)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *base = g_path_get_basename (path);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    if (g_str_has_prefix (name, base)
        && g_regex_match_simple (pattern, name + strlen (base), G_REGEX_RAW,
                                 G_REGEX_MATCH_ANCHORED))
      g_ptr_array_add (paths, g_strconcat (path, name + strlen (base), NULL));

  return paths;
}

char *
tf_aside_get_backup_path (const char *path)
{
  return g_strconcat (path, ".backup", NULL);
}

char *
tf_aside_get_partial_path (const char *path, const char *purpose)
{
  g_autofree char *pattern = g_strconcat ("\\.partial-", purpose, NULL);
  g_autoptr (GPtrArray) earlier = list_beside (path, pattern);

  for (guint i = 0; i < earlier->len; i++)
    g_unlink (g_ptr_array_index (earlier, i));

  return g_strdup_printf ("%s.partial-%s-%08x", path, purpose, g_random_int ());
}

gboolean
tf_aside_finish_partial (const char *partial, const char *final, GError **error)
{
  const int file = g_open (partial, O_RDWR | O_CLOEXEC, 0);
  const gboolean finished = (file >= 0 && g_fsync (file) == 0 && g_rename (partial, final) == 0)
                            || tf_sql_fail_with_errno (errno, error);

  if (file >= 0)
    g_close (file, NULL);
  return finished;
}

static char *
find_free_path (const char *path, const char *kind, const char *ending)
{
  for (guint number = 1;; number++) {
    g_autofree char *free_path = g_strdup_printf ("%s.%s-%u%s", path, kind, number, ending);

    if (!g_file_test (free_path, G_FILE_TEST_EXISTS))
      return g_steal_pointer (&free_path);
  }
}

static gboolean
add_marker (const char *stem, GError **error)
{
  g_autofree char *marker = g_strconcat (stem, PENDING, NULL);
  const int file = g_open (marker, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);

  return file >= 0 ? g_close (file, error) : tf_sql_fail_with_errno (errno, error);
}

static gboolean
rename_part (const char *path, const char *new_path, const char *suffix, GError **error)
{
  g_autofree char *from = g_strconcat (path, suffix, NULL);
  g_autofree char *to = g_strconcat (new_path, suffix, NULL);

  return g_rename (from, to) == 0 || errno == ENOENT || tf_sql_fail_with_errno (errno, error);
}

gboolean
tf_aside_add_damaged (const char *path, GError **error)
{
  g_autofree char *aside = find_free_path (path, "damaged", "");

  /* The log goes first, since one without its file would be removed. */
  return add_marker (aside, error) && rename_part (path, aside, "-wal", error)
         && rename_part (path, aside, "", error);
}

static gboolean
copy_to_path (sqlite3 *db, const char *path, GError **error)
{
  g_autoptr (sqlite3) copy = tf_database_open_scratch (path, error);

  return copy != NULL && tf_database_copy (db, copy, error);
}

gboolean
tf_aside_add_replaced (const char *path, sqlite3 *old, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *partial = tf_aside_get_partial_path (path, "replaced");
  g_autofree char *pending = find_free_path (path, "replaced", PENDING);

  g_mkdir_with_parents (folder, 0700);
  if (copy_to_path (old, partial, error) && tf_aside_finish_partial (partial, pending, error))
    return TRUE;

  g_unlink (partial);
  return FALSE;
}

gboolean
tf_aside_add_missing (const char *path, GError **error)
{
  g_autofree char *backup = tf_aside_get_backup_path (path);
  g_autofree char *stem = g_strconcat (path, ".missing", NULL);

  return !g_file_test (backup, G_FILE_TEST_EXISTS) || add_marker (stem, error);
}

gboolean
tf_aside_find_pending (const char *path, TfPending *pending)
{
  g_autoptr (GPtrArray) markers =
      list_beside (path, "\\.(missing|(damaged|replaced)-\\d+)\\" PENDING "$");
  const char *marker = NULL;

  /* The last by name: sound files go before a damaged one, whose losses are then counted right. */
  for (guint i = 0; i < markers->len; i++)
    if (g_strcmp0 (g_ptr_array_index (markers, i), marker) > 0)
      marker = g_ptr_array_index (markers, i);

  if (marker == NULL || pending == NULL)
    return marker != NULL;

  *pending = (TfPending){ TF_PENDING_REPLACED, g_strdup (marker), g_strdup (marker) };
  if (!g_str_has_prefix (marker + strlen (path), ".replaced")) {
    pending->kind = TF_PENDING_DAMAGED;
    pending->source[strlen (marker) - strlen (PENDING)] = '\0';
  }

  if (g_stat (pending->source, &pending->status) != 0) {
    pending->kind = TF_PENDING_MISSING;
    g_clear_pointer (&pending->source, g_free);
  }

  return TRUE;
}

gboolean
tf_aside_has_changed (const char *path, const GStatBuf *before)
{
  GStatBuf now;

  return g_stat (path, &now) != 0 || now.st_size != before->st_size
         || now.st_mtim.tv_sec != before->st_mtim.tv_sec
         || now.st_mtim.tv_nsec != before->st_mtim.tv_nsec;
}

gboolean
tf_pending_renew (const TfPending *self)
{
  return self->source != NULL && g_file_test (self->source, G_FILE_TEST_EXISTS)
         && tf_aside_has_changed (self->source, &self->status) && add_marker (self->source, NULL);
}

void
tf_pending_clear (TfPending *self)
{
  g_clear_pointer (&self->marker, g_free);
  g_clear_pointer (&self->source, g_free);
}
