#include "tf-review.h"

/* A worker takes neighbouring turns, whose searches meet many of the same boards. */
#define TURNS_PER_BATCH 32

struct TfReview {
  TfRecord *record;
  TfNetwork *network;
  TfLevel level;
  GPtrArray *threads;
  TfVerdict *verdicts;
  guint n_ready;
  /* These three are atomic. */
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
    const TfTurn *turn = tf_record_get_turn (self->record, i);

    if (g_atomic_int_get (&self->cancelled))
      return FALSE;

    self->verdicts[i] =
        tf_review_judge (solver, rules, &position.board, turn->direction, self->level);
    tf_position_advance (&position, rules, turn);
  }

  g_atomic_int_set (&self->batch_done[batch], TRUE);
  return TRUE;
}

static TfReview *
work (TfReview *self)
{
  g_autoptr (TfSolver) solver = tf_solver_new (self->network);

  while (judge_next_batch (self, solver))
    continue;

  return self;
}

TfReview *
tf_review_start (const TfRecord *record, TfNetwork *network, TfLevel level)
{
  const guint length = tf_record_get_length (record);
  const guint n_batches = (length + TURNS_PER_BATCH - 1) / TURNS_PER_BATCH;
  const guint n_threads = MIN (n_batches, g_get_num_processors ());
  TfReview *self = g_new0 (TfReview, 1);

  self->record = tf_record_copy (record);
  self->network = network != NULL ? tf_network_ref (network) : NULL;
  self->level = level;
  self->verdicts = g_new0 (TfVerdict, length);
  self->batch_done = g_new0 (gboolean, n_batches);
  self->threads = g_ptr_array_new ();

  for (guint i = 0; i < n_threads; i++)
    g_ptr_array_add (self->threads, g_thread_new ("review", (GThreadFunc) work, self));

  return self;
}

void
tf_review_free (TfReview *self)
{
  g_atomic_int_set (&self->cancelled, TRUE);
  for (guint i = 0; i < self->threads->len; i++)
    g_thread_join (g_ptr_array_index (self->threads, i));

  g_ptr_array_unref (self->threads);
  g_clear_pointer (&self->network, tf_network_unref);
  tf_record_free (self->record);
  g_free (self->batch_done);
  g_free (self->verdicts);
  g_free (self);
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
