#include "tf-exact.h"

#include <glib/gi18n.h>

/* Up to this, building takes no longer than reading a file would. */
#define MOST_UNCACHED_CELLS 6

#define REPORT_INTERVAL (20 * G_TIME_SPAN_MILLISECOND)

/* The place of one table. */
typedef struct {
  const TfRules *rules;
  TfSize size;
  char *path;

  /* The first to look for the table sets this, while any others wait. */
  TfSmallGame *game;
  /* Atomic, and set once. */
  TfTable *table;

  /* The lock guards these. */
  gboolean building;
  double fraction;
  guint n_waiting;
  GError *warning;
} Shelf;

/* Nothing slow is done under it. */
static GMutex lock;
static GCond build_ended;

gboolean
tf_exact_covers (TfSize size)
{
  return tf_size_cells (size) <= TF_SMALL_CELLS;
}

static gboolean
is_cached (TfSize size)
{
  return tf_exact_covers (size) && tf_size_cells (size) > MOST_UNCACHED_CELLS;
}

static Shelf *
get_shelf (const TfRules *rules, TfSize size)
{
  static GHashTable *shelves_by_path;
  g_autofree char *name = g_strdup_printf ("%ux%u-%s.table", MIN (size.rows, size.columns),
                                           MAX (size.rows, size.columns), rules->id);
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "twofold", name, NULL);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  Shelf *shelf = NULL;

  if (shelves_by_path == NULL)
    shelves_by_path = g_hash_table_new (g_str_hash, g_str_equal);

  shelf = g_hash_table_lookup (shelves_by_path, path);
  if (shelf == NULL) {
    shelf = g_new (Shelf, 1);
    *shelf = (Shelf){ rules, size, g_steal_pointer (&path) };
    g_hash_table_insert (shelves_by_path, shelf->path, shelf);
  }

  return shelf;
}

static const TfTable *
find_table (Shelf *shelf)
{
  if (g_once_init_enter (&shelf->game)) {
    TfSmallGame *game = tf_small_game_new (shelf->rules, shelf->size);

    g_atomic_pointer_set (&shelf->table, is_cached (shelf->size)
                                             ? tf_table_open (game, shelf->path)
                                             : tf_table_build (game, NULL, NULL));
    g_once_init_leave (&shelf->game, game);
  }

  return g_atomic_pointer_get (&shelf->table);
}

const TfTable *
tf_exact_find (const TfRules *rules, TfSize size)
{
  return tf_exact_covers (size) ? find_table (get_shelf (rules, size)) : NULL;
}

gboolean
tf_exact_is_awaited (const TfRules *rules, TfSize size)
{
  return is_cached (size) && g_atomic_pointer_get (&get_shelf (rules, size)->table) == NULL;
}

static gboolean
note_progress (double fraction, Shelf *shelf)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  shelf->fraction = fraction;
  return shelf->n_waiting > 0;
}

/* Returns NULL if everybody has left. */
static TfTable *
make_table (Shelf *shelf, GError **warning)
{
  g_autoptr (TfTable) built = NULL;
  /* Another program may have made it since it was sought. */
  TfTable *mapped = tf_table_open (shelf->game, shelf->path);

  if (mapped != NULL)
    return mapped;

  built = tf_table_build (shelf->game, (TfPatienceFunc) note_progress, shelf);
  if (built == NULL)
    return NULL;

  if (tf_table_save (built, shelf->path, warning))
    mapped = tf_table_open (shelf->game, shelf->path);
  else
    /* Translators: the system's reason follows. */
    g_prefix_error (warning, "%s ", _ ("The board will have to be solved again next time:"));

  /* The system can take back the memory of a mapped file. */
  return mapped != NULL ? mapped : g_steal_pointer (&built);
}

static gpointer
build (Shelf *shelf)
{
  GError *warning = NULL;
  TfTable *table = make_table (shelf, &warning);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  g_atomic_pointer_set (&shelf->table, table);
  shelf->warning = warning;
  shelf->building = FALSE;
  shelf->fraction = 0;
  g_cond_broadcast (&build_ended);
  return NULL;
}

void
tf_exact_await (const TfRules *rules, TfSize size, TfPatienceFunc progress, gpointer user_data,
                GError **warning)
{
  Shelf *shelf = tf_exact_covers (size) ? get_shelf (rules, size) : NULL;

  if (shelf == NULL || find_table (shelf) != NULL)
    return;

  g_mutex_lock (&lock);
  shelf->n_waiting++;

  for (gboolean patient = TRUE; patient && g_atomic_pointer_get (&shelf->table) == NULL;) {
    double fraction = 0;

    /* Nobody joins the thread, so that neither leaving nor quitting waits for it. */
    if (!shelf->building)
      g_thread_unref (g_thread_new ("table", (GThreadFunc) build, shelf));

    shelf->building = TRUE;
    if (g_cond_wait_until (&build_ended, &lock, g_get_monotonic_time () + REPORT_INTERVAL))
      continue;

    fraction = shelf->fraction;
    g_mutex_unlock (&lock);
    patient = progress == NULL || progress (fraction, user_data);
    g_mutex_lock (&lock);
  }

  shelf->n_waiting--;
  if (warning != NULL && shelf->warning != NULL)
    g_propagate_error (warning, g_steal_pointer (&shelf->warning));
  g_mutex_unlock (&lock);
}
