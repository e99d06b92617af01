#include "tf-review.h"

/* A worker takes neighbouring turns, whose searches meet many of the same boards. */
#define TURNS_PER_BATCH 32

/* The caller and each worker hold a reference, so that nobody waits for anybody. */
struct TfReview {
  TfRecord *record;
  TfLevel level;
  GPtrArray *threads;
  TfVerdict *verdicts;
  guint n_ready;
  /* These four are atomic. */
  char *warning;
  gboolean *batch_done;
  int next_batch;
  gboolean cancelled;
};

static gboolean
judge_next_batch (TfReview *self, TfSolver *solver)
{
  const TfRules *rules = tf_record_get_rules (self->record);
  const guint batch = g_atomic_int_add (&self->next_batch, 1);
  const guint first = batch * TURNS_PER_BATCH;
  const guint end = MIN (first + TURNS_PER_BATCH, tf_record_get_length (self->record));
  TfPosition position;

  if (first >= end)
    return FALSE;

  position = tf_record_position_at (self->record, first);
  for (guint i = first; i < end; i++) {
    const TfTurn turn = tf_record_get_turn (self->record, i);

    if (g_atomic_int_get (&self->cancelled))
      return FALSE;

    self->verdicts[i] =
        tf_review_judge (solver, rules, &position.board, turn.direction, self->level);
    tf_position_advance (&position, rules, &turn);
  }

  g_atomic_int_set (&self->batch_done[batch], TRUE);
  return TRUE;
}

static void
review_clear (TfReview *self)
{
  g_ptr_array_unref (self->threads);
  tf_record_free (self->record);
  g_free (self->warning);
  g_free (self->batch_done);
  g_free (self->verdicts);
}

static void
review_release (TfReview *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) review_clear);
}

static void
prepare (TfReview *self, TfSolver *solver)
{
  g_autoptr (GError) error = NULL;

  if (!tf_solver_prepare (solver, tf_record_get_rules (self->record),
                          tf_record_get_position (self->record)->board.size, &error)
      && g_atomic_pointer_compare_and_exchange (&self->warning, NULL, error->message))
    error->message = NULL;
}

static gpointer
work (TfReview *self)
{
  g_autoptr (TfSolver) solver = tf_solver_new ();

  prepare (self, solver);
  while (judge_next_batch (self, solver))
    continue;

  review_release (self);
  return NULL;
}

TfReview *
tf_review_start (const TfRecord *record, TfLevel level)
{
  const guint length = tf_record_get_length (record);
  const guint n_batches = (length + TURNS_PER_BATCH - 1) / TURNS_PER_BATCH;
  const guint n_threads = MIN (n_batches, g_get_num_processors ());
  TfReview *self = g_atomic_rc_box_new0 (TfReview);

  self->record = tf_record_copy (record);
  self->level = level;
  self->verdicts = g_new0 (TfVerdict, length);
  self->batch_done = g_new0 (gboolean, n_batches);
  self->threads = g_ptr_array_new_with_free_func ((GDestroyNotify) g_thread_unref);

  for (guint i = 0; i < n_threads; i++)
    g_ptr_array_add (self->threads,
                     g_thread_new ("review", (GThreadFunc) work, g_atomic_rc_box_acquire (self)));

  return self;
}

void
tf_review_cancel (TfReview *self)
{
  g_atomic_int_set (&self->cancelled, TRUE);
}

void
tf_review_free (TfReview *self)
{
  tf_review_cancel (self);
  review_release (self);
}

guint
tf_review_wait (TfReview *self)
{
  while (self->threads->len > 0)
    g_thread_join (g_ptr_array_steal_index_fast (self->threads, 0));

  return tf_review_poll (self);
}

guint
tf_review_poll (TfReview *self)
{
  const guint length = tf_record_get_length (self->record);

  while (self->n_ready < length
         && g_atomic_int_get (&self->batch_done[self->n_ready / TURNS_PER_BATCH]))
    self->n_ready = MIN (self->n_ready + TURNS_PER_BATCH, length);

  return self->n_ready;
}

const TfVerdict *
tf_review_get_verdicts (const TfReview *self)
{
  return self->verdicts;
}

const char *
tf_review_get_warning (TfReview *self)
{
  return g_atomic_pointer_get (&self->warning);
}
