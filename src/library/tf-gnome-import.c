#include "tf-gnome-import.h"

#include "tf-format.h"
#include "tf-library-task.h"
#include "tf-retrieval.h"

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
tf_gnome_import_is_possible (void)
{
  g_autolist (GFile) files = find_files ("saved");

  for (guint side = SMALLEST_SIDE; files == NULL && side <= LARGEST_SIDE; side++)
    files = find_score_files (side);

  return files != NULL;
}

gboolean
tf_gnome_import_take_offer (TfLibrary *library)
{
  g_return_val_if_fail (TF_IS_LIBRARY (library), FALSE);

  if (tf_library_get_state (library)->gnome_offered)
    return FALSE;

  if (!tf_gnome_import_is_possible ())
    return FALSE;

  tf_library_get_state (library)->gnome_offered = TRUE;
  tf_write_queue_add_edit (tf_store_get_queue (tf_library_get_store (library)),
                           tf_settings_table_note_gnome_offered ());
  return TRUE;
}

/* Only the first error is kept. */
static GError **
if_first (GError **error)
{
  return *error == NULL ? error : NULL;
}

static TfRecord *
bring_over (const TfLibrarySource *source, TfLoading *loading, GError **error)
{
  g_autoptr (GArray) scores = tf_gnome_scores_new ();
  g_autolist (GFile) games = find_files ("saved");
  TfRecord *record = NULL;

  for (const GList *file = games; file != NULL && record == NULL; file = file->next)
    record = tf_format_load (file->data, NULL, loading->cancellable, NULL, NULL, if_first (error));

  for (guint side = SMALLEST_SIDE; side <= LARGEST_SIDE; side++) {
    g_autolist (GFile) files = find_score_files (side);

    for (const GList *file = files; file != NULL; file = file->next)
      tf_gnome_scores_load (scores, side, file->data, NULL, if_first (error));
  }

  for (guint i = 0; i < scores->len; i++)
    tf_write_queue_add_edit (tf_store_get_queue (source->store),
                             tf_gnome_table_add (&g_array_index (scores, TfGnomeScore, i)));

  return record;
}

TfLoader
tf_gnome_import_loader (TfLibrary *library)
{
  return tf_retrieval_open_once (library, tf_library_make_loader (library, bring_over, 0, 0));
}

static GArray *
list_scores (TfStore *store, gint64 unused, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) scores = tf_gnome_scores_new ();

  return tf_store_read (store, (TfSqlFunc) tf_gnome_table_read, scores, cancellable, error)
             ? g_steal_pointer (&scores)
             : NULL;
}

void
tf_gnome_import_query_async (TfLibrary *library, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data)
{
  const TfQuery query = { tf_gnome_import_query_async, (TfQueryFunc) list_scores,
                          (GDestroyNotify) g_array_unref };

  tf_library_query_async (library, query, cancellable, callback, user_data);
}

GArray *
tf_gnome_import_query_finish (TfLibrary *library, GAsyncResult *result, GError **error)
{
  return tf_library_query_finish (library, result, tf_gnome_import_query_async, error);
}
