#include "tf-daily.h"

#include "tf-library-task.h"
#include "tf-locale.h"

#include <glib/gi18n.h>

typedef struct {
  int year;
  int month;
  int day;
} Date;

static Date
date_of_seed (guint64 seed)
{
  return (Date){ (int) (seed / 10000), (int) (seed / 100 % 100), (int) (seed % 100) };
}

guint64
tf_daily_seed (GDateTime *day)
{
  Date date;

  g_date_time_get_ymd (day, &date.year, &date.month, &date.day);
  return ((guint64) date.year * 100 + date.month) * 100 + date.day;
}

static guint64
seed_before (guint64 seed)
{
  const Date date = date_of_seed (seed);
  g_autoptr (GDateTime) day = g_date_time_new_utc (date.year, date.month, date.day, 0, 0, 0);
  g_autoptr (GDateTime) before = g_date_time_add_days (day, -1);

  return tf_daily_seed (before);
}

/* Returns the id of each challenge in the history, by its seed. */
static GHashTable *
list_challenges (TfStore *store, GError **error)
{
  g_autoptr (GArray) games = tf_store_list (store, error);
  GHashTable *ids = NULL;

  if (games == NULL)
    return NULL;

  ids = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, g_free);
  for (guint i = 0; i < games->len; i++) {
    const TfSummary *game = &g_array_index (games, TfSummary, i);

    if (game->notes.origin == TF_ORIGIN_DAILY)
      g_hash_table_insert (ids, g_memdup2 (&game->seed, sizeof game->seed),
                           g_memdup2 (&game->id, sizeof game->id));
  }

  return ids;
}

static TfChoice *
choose_challenge (TfStore *store, gint64 seed, GError **error)
{
  TfChoice *choice = g_new0 (TfChoice, 1);
  g_autoptr (GHashTable) challenges = list_challenges (store, &choice->error);
  const TfGameId *id = NULL;

  if (challenges == NULL)
    return choice;

  if ((id = g_hash_table_lookup (challenges, &seed)) != NULL) {
    choice->record = tf_store_load (store, *id, &choice->stored, &choice->error);
  } else {
    choice->record = tf_record_new_dealt (TF_CLASSIC, TF_DEFAULT_SIZE, (guint64) seed);
    tf_record_edit_notes (choice->record)->origin = TF_ORIGIN_DAILY;
  }

  return choice;
}

void
tf_daily_play_async (TfLibrary *library, GDateTime *day, GCancellable *cancellable,
                     GAsyncReadyCallback callback, gpointer user_data)
{
  tf_library_choose_async (library, (TfWorkFunc) choose_challenge, (gint64) tf_daily_seed (day),
                           cancellable, callback, user_data);
}

static gpointer
count_streak (TfStore *store, gint64 today, GError **error)
{
  g_autoptr (GHashTable) challenges = list_challenges (store, error);
  guint64 seed = (guint64) today;
  guint streak = 0;

  if (challenges == NULL)
    return NULL;

  /* A streak is not broken while there is still time to play. */
  if (!g_hash_table_contains (challenges, &seed))
    seed = seed_before (seed);
  for (; g_hash_table_contains (challenges, &seed); seed = seed_before (seed))
    streak++;

  return GUINT_TO_POINTER (streak);
}

void
tf_daily_streak_async (TfLibrary *library, GDateTime *day, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer user_data)
{
  const TfWork work = { count_streak, NULL, (gint64) tf_daily_seed (day) };

  tf_library_work_async (library, work, cancellable, callback, user_data);
}

guint
tf_daily_streak_finish (TfLibrary *library, GAsyncResult *result, GError **error)
{
  return GPOINTER_TO_UINT (g_task_propagate_pointer (G_TASK (result), error));
}

char *
tf_daily_describe_streak (guint streak)
{
  /* Translators: the number of days in a row on which the daily challenge was played. */
  return g_strdup_printf (ngettext ("Streak: %u day", "Streak: %u days", streak), streak);
}

char *
tf_daily_describe (const TfRecord *record, guint streak)
{
  const TfPosition *position = tf_record_get_position (record);
  const TfNotes *notes = tf_record_get_notes (record);
  const Date date = date_of_seed (tf_record_get_seed (record));
  g_autofree char *day = g_strdup_printf ("%04d-%02d-%02d", date.year, date.month, date.day);
  g_autofree char *score = tf_locale_format_number (position->score);
  g_autofree char *tile =
      g_strdup_printf ("%" G_GUINT64_FORMAT, tf_rank_value (tf_board_highest (&position->board)));
  GString *text = g_string_new (NULL);

  /* Translators: a result to share. The values are a date, a score and a tile such as 512. */
  g_string_printf (text, _ ("Twofold 2048, daily challenge of %s\nScore: %s\nHighest tile: %s"),
                   day, score, tile);

  if (notes->undos > 0 || notes->hints > 0 || notes->autoplayed)
    /* Translators: a line of a shared result. Help is undo, a hint or autoplay. */
    g_string_append_printf (text, "\n%s", _ ("Played with help"));

  if (streak > 0) {
    g_autofree char *line = tf_daily_describe_streak (streak);

    g_string_append_printf (text, "\n%s", line);
  }

  return g_string_free (text, FALSE);
}
