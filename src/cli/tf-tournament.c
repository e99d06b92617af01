#include "tf-tournament.h"

#include <time.h>

#define WAIT_US (G_USEC_PER_SEC / 5)

struct TfTournament {
  TfSchedule schedule;
  GPtrArray *threads;
  guint n_taken;
  /* These three are atomic. */
  guint n_started;
  gsize n_moves;
  gboolean abandoned;
  /* The lock guards the results that wait to be taken, by the game's number. */
  GMutex lock;
  GCond game_ended;
  GHashTable *results;
};

static double
thread_cpu_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static TfRecord *
set_up_game (const TfRecord *first, guint number)
{
  const TfRules *rules = tf_record_get_rules (first);
  const TfBoard *board = &tf_record_get_position (first)->board;
  const guint64 seed = tf_record_get_seed (first) + number;

  if (tf_record_get_info (first)->origin == TF_ORIGIN_TYPED)
    return tf_record_new (rules, seed, board, 0, TF_ORIGIN_TYPED);

  return tf_record_new_dealt (rules, board->size, seed);
}

static TfResult *
play_game (TfTournament *self, TfSolver *solver, guint number)
{
  const double start_ms = thread_cpu_ms ();
  TfRecord *record = set_up_game (self->schedule.first, number);
  const TfPosition *position = tf_record_get_position (record);
  TfResult *result = g_new (TfResult, 1);

  while (position->turn < self->schedule.most_moves && !g_atomic_int_get (&self->abandoned)) {
    const TfAdvice advice = tf_solver_advise (solver, tf_record_get_rules (record),
                                              &position->board, self->schedule.level);

    if (advice.count == 0)
      break;

    tf_record_push (record, advice.moves[0].direction, 0);
    g_atomic_pointer_add (&self->n_moves, 1);
  }

  tf_record_edit_info (record)->autoplayed = TRUE;
  tf_record_edit_info (record)->celebrated = tf_board_is_won (&position->board);
  *result = (TfResult){ record, thread_cpu_ms () - start_ms };
  return result;
}

static TfTournament *
work (TfTournament *self)
{
  g_autoptr (TfSolver) solver = tf_solver_new ();

  /* Whoever started the tournament has said why, if this fails. */
  tf_solver_prepare (solver, tf_record_get_rules (self->schedule.first),
                     tf_record_get_position (self->schedule.first)->board.size, NULL);

  while (!g_atomic_int_get (&self->abandoned)) {
    const guint number = g_atomic_int_add (&self->n_started, 1);
    TfResult *result = NULL;

    if (number >= self->schedule.n_games)
      break;

    result = play_game (self, solver, number);
    g_mutex_lock (&self->lock);
    g_hash_table_insert (self->results, GUINT_TO_POINTER (number), result);
    g_cond_signal (&self->game_ended);
    g_mutex_unlock (&self->lock);
  }

  return self;
}

TfTournament *
tf_tournament_start (const TfSchedule *schedule)
{
  TfTournament *self = g_new0 (TfTournament, 1);

  self->schedule = *schedule;
  self->threads = g_ptr_array_new ();
  self->results = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) tf_result_free);
  g_mutex_init (&self->lock);
  g_cond_init (&self->game_ended);

  for (guint i = 0; i < MIN (schedule->n_threads, schedule->n_games); i++)
    g_ptr_array_add (self->threads, g_thread_new ("autoplay", (GThreadFunc) work, self));

  return self;
}

void
tf_tournament_free (TfTournament *self)
{
  g_atomic_int_set (&self->abandoned, TRUE);
  for (guint i = 0; i < self->threads->len; i++)
    g_thread_join (g_ptr_array_index (self->threads, i));

  g_ptr_array_unref (self->threads);
  g_hash_table_unref (self->results);
  g_mutex_clear (&self->lock);
  g_cond_clear (&self->game_ended);
  g_free (self);
}

TfResult *
tf_tournament_take (TfTournament *self)
{
  const gint64 deadline = g_get_monotonic_time () + WAIT_US;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  TfResult *result = NULL;

  while (!g_hash_table_steal_extended (self->results, GUINT_TO_POINTER (self->n_taken), NULL,
                                       (gpointer *) &result))
    if (!g_cond_wait_until (&self->game_ended, &self->lock, deadline))
      return NULL;

  self->n_taken++;
  return result;
}

gsize
tf_tournament_count_moves (TfTournament *self)
{
  return g_atomic_pointer_get (&self->n_moves);
}

void
tf_result_free (TfResult *result)
{
  tf_record_free (result->record);
  g_free (result);
}
