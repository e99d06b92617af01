#include "tf-gnome-import.h"

#include "tf-format.h"
#include "tf-library-task.h"

#define SMALLEST_SIDE 3
#define LARGEST_SIDE 5

/* Returns the files of that name which GNOME 2048 has, as a system package and as a Flatpak. */
static GList *
find_files (const char *name)
{
  g_autofree char *flatpak =
      g_build_filename (g_get_home_dir (), ".var/app/org.gnome.TwentyFortyEight/data", NULL);
  const char *const data_folders[] = { g_get_user_data_dir (), flatpak };
  GList *files = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (data_folders); i++) {
    g_autofree char *path = g_build_filename (data_folders[i], "gnome-2048", name, NULL);

    if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
      files = g_list_append (files, g_file_new_for_path (path));
  }

  return files;
}

static GList *
find_score_files (guint side)
{
  g_autofree char *name = g_strdup_printf ("scores/grid%u", side);

  return find_files (name);
}

gboolean
tf_gnome_import_take_offer (TfLibrary *library)
{
  g_autolist (GFile) files = NULL;

  if (tf_library_was_gnome_offered (library))
    return FALSE;

  files = find_files ("saved");
  for (guint side = SMALLEST_SIDE; files == NULL && side <= LARGEST_SIDE; side++)
    files = find_score_files (side);

  if (files != NULL)
    tf_library_note_gnome_offered (library);

  return files != NULL;
}

/* Only the first error is kept. */
static GError **
next_error (TfChoice *choice)
{
  return choice->error == NULL ? &choice->error : NULL;
}

static TfChoice *
bring_over (TfStore *store, gint64 unused, GError **error)
{
  TfChoice *choice = g_new0 (TfChoice, 1);
  g_autoptr (GArray) scores = tf_gnome_scores_new ();
  g_autolist (GFile) games = find_files ("saved");

  for (const GList *file = games; file != NULL && choice->record == NULL; file = file->next)
    choice->record = tf_format_load (file->data, NULL, next_error (choice));

  for (guint side = SMALLEST_SIDE; side <= LARGEST_SIDE; side++) {
    g_autolist (GFile) files = find_score_files (side);

    for (const GList *file = files; file != NULL; file = file->next)
      tf_gnome_scores_load (scores, side, file->data, NULL, next_error (choice));
  }

  for (guint i = 0; i < scores->len; i++) {
    const TfGnomeScore *score = &g_array_index (scores, TfGnomeScore, i);

    tf_backlog_add_edit (
        tf_store_get_backlog (store), "INSERT OR IGNORE INTO gnome_scores VALUES (?, ?, ?, ?)",
        g_variant_new ("(utxs)", score->side, score->score, score->time, score->name));
  }

  return choice;
}

void
tf_gnome_import_async (TfLibrary *library, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer user_data)
{
  tf_library_choose_async (library, (TfWorkFunc) bring_over, 0, cancellable, callback, user_data);
}

gboolean
tf_gnome_import_finish (TfLibrary *library, GAsyncResult *result, GError **error)
{
  return tf_library_resume_finish (library, result, error);
}

static void
take_score (sqlite3_stmt *row, GArray *scores)
{
  const TfGnomeScore score = {
    .side = (guint) sqlite3_column_int (row, 0),
    .score = (guint64) sqlite3_column_int64 (row, 1),
    .time = (gint64) MIN ((guint64) sqlite3_column_int64 (row, 2), TF_FORMAT_MAX_TIME),
    .name = g_utf8_make_valid ((const char *) sqlite3_column_text (row, 3), -1),
  };

  g_array_append_val (scores, score);
}

static gboolean
read_scores (sqlite3 *db, GArray *scores, GError **error)
{
  g_array_set_size (scores, 0);
  return tf_query_rows (db,
                        "SELECT side, score, time, name FROM gnome_scores"
                        " ORDER BY side, score DESC, time",
                        NULL, (TfRowFunc) take_score, scores, error);
}

static GArray *
list_scores (TfStore *store, gint64 unused, GError **error)
{
  g_autoptr (GArray) scores = tf_gnome_scores_new ();

  return tf_store_read (store, (TfReadFunc) read_scores, scores, error) ? g_steal_pointer (&scores)
                                                                        : NULL;
}

void
tf_gnome_import_query_async (TfLibrary *library, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data)
{
  const TfWork work = { (TfWorkFunc) list_scores, (GDestroyNotify) g_array_unref };

  tf_library_work_async (library, work, cancellable, callback, user_data);
}

GArray *
tf_gnome_import_query_finish (TfLibrary *library, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
