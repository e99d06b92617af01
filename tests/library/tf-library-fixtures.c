#include "tf-library-fixtures.h"

#include "tf-library-private.h"
#include "tf-review-tables.h"

#include <glib/gstdio.h>

TfRig *
tf_rig_new (void)
{
  TfRig *self = g_new0 (TfRig, 1);

  /* Such characters mean something in SQLite's URIs. */
  self->folder = g_dir_make_tmp ("twofold ?#%41-XXXXXX", NULL);
  self->path = g_build_filename (self->folder, "library.db", NULL);
  return self;
}

void
tf_rig_free (TfRig *self)
{
  g_autoptr (GDir) folder = NULL;

  tf_rig_close (self);
  folder = g_dir_open (self->folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (folder)) != NULL;) {
    g_autofree char *path = g_build_filename (self->folder, name, NULL);

    g_assert_no_errno (g_remove (path));
  }

  g_assert_no_errno (g_rmdir (self->folder));
  g_free (self->folder);
  g_free (self->path);
  g_free (self);
}

static void
run_test (TfRigTest test)
{
  g_autoptr (TfRig) rig = tf_rig_new ();

  tf_rig_open (rig);
  test (rig);
}

void
tf_rig_add_test (const char *name, TfRigTest test)
{
  g_test_add_data_func (name, test, (GTestDataFunc) run_test);
}

void
tf_rig_open (TfRig *self)
{
  self->session = tf_session_new ();
  self->library = tf_library_new (self->folder, self->session);
  self->game = tf_session_get_game (self->session);
}

void
tf_rig_close (TfRig *self)
{
  if (self->library != NULL)
    tf_library_close (self->library);

  g_clear_object (&self->library);
  g_clear_object (&self->session);
}

void
tf_rig_reopen (TfRig *self)
{
  tf_rig_close (self);
  tf_rig_open (self);
}

void
tf_rig_play (TfRig *self, guint moves)
{
  while (moves > 0 && !tf_board_is_over (&tf_game_get_position (self->game)->board))
    moves -= tf_game_move (self->game, tf_chance_below (&self->chance, TF_N_DIRECTIONS));
}

void
tf_rig_undo (TfRig *self, guint moves)
{
  for (guint i = 0; i < moves; i++)
    g_assert_true (tf_game_undo (self->game));
}

void
tf_rig_cut (TfRig *self, guint moves)
{
  const TfRecord *record = tf_game_get_record (self->game);
  TfDirection direction = TF_LEFT;

  tf_rig_undo (self, moves);
  direction = tf_record_get_turn (record, tf_record_get_position (record)->turn).direction;
  do
    direction = (direction + 1) % TF_N_DIRECTIONS;
  while (!tf_game_move (self->game, direction));

  g_assert_false (tf_game_can_redo (self->game));
}

TfGameId
tf_rig_start (TfRig *self, TfRecord *record, guint moves)
{
  tf_session_start (self->session, record);
  tf_rig_play (self, moves);
  return tf_library_get_current_id (self->library);
}

TfGameId
tf_rig_deal (TfRig *self, TfSize size, guint moves)
{
  return tf_rig_start (self, tf_record_new_dealt (TF_CLASSIC, size, tf_chance_next (&self->chance)),
                       moves);
}

TfRecord *
tf_rig_copy_game (TfRig *self)
{
  return tf_record_copy (tf_game_get_record (self->game));
}

void
tf_rig_assert_game (TfRig *self, const TfRecord *expected)
{
  const TfRecord *record = tf_game_get_record (self->game);

  tf_assert_same_record (record, expected);
  g_assert_cmpint (tf_record_get_info (record)->origin, ==, tf_record_get_info (expected)->origin);
}

gboolean
tf_rig_choose (TfRig *self, TfLoader loader, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  tf_session_load_async (self->session, loader, tf_fixture_keep_result, &result);
  return tf_session_load_finish (self->session, tf_fixture_await (&result), error);
}

gboolean
tf_rig_resume (TfRig *self, TfGameId id, GError **error)
{
  return tf_rig_choose (self, tf_retrieval_resume (self->library, id), error);
}

TfRecord *
tf_rig_load (TfRig *self, TfGameId id)
{
  g_autoptr (GAsyncResult) result = NULL;

  tf_retrieval_copy_async (self->library, id, NULL, tf_fixture_keep_result, &result);
  return tf_retrieval_copy_finish (self->library, tf_fixture_await (&result), NULL);
}

TfCatalogue *
tf_rig_get_catalogue (TfRig *self)
{
  g_autoptr (GAsyncResult) result = NULL;

  tf_catalogue_query_async (self->library, NULL, tf_fixture_keep_result, &result);
  return tf_catalogue_query_finish (self->library, tf_fixture_await (&result), NULL);
}

static int
compare_scores (TfHistoryItem *a, TfHistoryItem *b, gpointer unused)
{
  const guint64 first = tf_history_item_get_entry (a)->score;
  const guint64 second = tf_history_item_get_entry (b)->score;

  return (first < second) - (first > second);
}

GListModel *
tf_rig_get_history (TfRig *self, TfHistoryOrder order)
{
  g_autoptr (TfCatalogue) catalogue = tf_rig_get_catalogue (self);
  g_autoptr (GListModel) newest = g_object_new (TF_TYPE_HISTORY, NULL);
  GListStore *best = NULL;

  tf_history_show (TF_HISTORY (newest), catalogue, &(TfGameFilter){ 0 }, TF_ORDER_NEWEST);
  if (order == TF_HISTORY_NEWEST_FIRST)
    return g_steal_pointer (&newest);

  best = g_list_store_new (TF_TYPE_HISTORY_ITEM);
  for (guint i = 0; i < g_list_model_get_n_items (newest); i++) {
    g_autoptr (TfHistoryItem) item = g_list_model_get_item (newest, i);

    g_list_store_insert_sorted (best, item, (GCompareDataFunc) compare_scores, NULL);
  }

  return G_LIST_MODEL (best);
}

GPtrArray *
tf_rig_get_statistics (TfRig *self, TfStatisticsScope scope)
{
  g_autoptr (TfCatalogue) catalogue = tf_rig_get_catalogue (self);
  GPtrArray *variants = g_ptr_array_new_with_free_func ((GDestroyNotify) tf_statistics_free);

  for (guint i = 0; i < TF_N_VARIANTS; i++) {
    const TfGameFilter filter = {
      &tf_rule_sets[i / TF_N_SIDES / TF_N_SIDES],
      { TF_MIN_SIDE + i / TF_N_SIDES % TF_N_SIDES, TF_MIN_SIDE + i % TF_N_SIDES },
      .unaided = scope == TF_STATISTICS_WITHOUT_HELP,
    };
    TfStatistics *statistics = tf_statistics_new (catalogue, &filter);

    if (statistics != NULL)
      g_ptr_array_add (variants, statistics);
  }

  return variants;
}

guint
tf_rig_count_games (TfRig *self)
{
  g_autoptr (TfCatalogue) catalogue = tf_rig_get_catalogue (self);

  return catalogue->games->len;
}

void
tf_rig_set_accuracy (TfRig *self, TfGameId id, const TfPosition *end, double accuracy)
{
  const TfConclusion conclusion = { .has_accuracy = TRUE, .accuracy = accuracy };

  tf_write_queue_add_edit (tf_store_get_queue (tf_library_get_store (self->library)),
                           tf_review_table_set (id, end, TF_JUDGE_COACH, &conclusion));
}

gint64
tf_rig_run_sql (TfRig *self, const char *format, ...)
{
  g_autoptr (sqlite3) db = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *sql = NULL;
  gint64 number = 0;
  va_list arguments;

  va_start (arguments, format);
  sql = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_assert_cmpint (sqlite3_open (self->path, &db), ==, SQLITE_OK);
  sqlite3_busy_timeout (db, 10000);
  tf_sql_number (db, sql, NULL, &number, &error);
  g_assert_no_error (error);
  return number;
}

TfSummary
tf_fixture_summary_at (GListModel *history, guint position)
{
  g_autoptr (TfHistoryItem) item = g_list_model_get_item (history, position);

  return *tf_history_item_get_entry (item)->game;
}

GBytes *
tf_fixture_read_bytes (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GBytes *bytes = g_file_load_bytes (file, NULL, NULL, NULL);

  g_assert_nonnull (bytes);
  return bytes;
}

void
tf_assert_file_holds (const char *path, GBytes *expected)
{
  g_autoptr (GBytes) actual = tf_fixture_read_bytes (path);

  g_assert_true (g_bytes_equal (actual, expected));
}
