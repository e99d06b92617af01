#include "tf-solver-worker.h"

#include "tf-exact.h"

typedef struct {
  TfQuestion question;
  TfVerdict answer;
  GError *weakness;
} Job;

struct _TfSolverWorker {
  GObject parent_instance;

  TfTableMaker *table_maker;
  GMutex lock;
  TfCoach *coach;
};

static guint warning_signal;

G_DEFINE_FINAL_TYPE (TfSolverWorker, tf_solver_worker, G_TYPE_OBJECT)

static void
tf_solver_worker_finalize (GObject *object)
{
  TfSolverWorker *self = TF_SOLVER_WORKER (object);

  g_clear_pointer (&self->coach, tf_coach_free);
  g_clear_object (&self->table_maker);
  g_mutex_clear (&self->lock);

  G_OBJECT_CLASS (tf_solver_worker_parent_class)->finalize (object);
}

static void
tf_solver_worker_class_init (TfSolverWorkerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_solver_worker_finalize;

  warning_signal = g_signal_new ("warning", TF_TYPE_SOLVER_WORKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
warn (TfSolverWorker *self, const char *why)
{
  g_signal_emit (self, warning_signal, 0, why);
}

static void
tf_solver_worker_init (TfSolverWorker *self)
{
  g_mutex_init (&self->lock);
  self->table_maker = tf_table_maker_new ();
  g_signal_connect_object (self->table_maker, "warning", G_CALLBACK (warn), self,
                           G_CONNECT_SWAPPED);
}

TfSolverWorker *
tf_solver_worker_new (void)
{
  return g_object_new (TF_TYPE_SOLVER_WORKER, NULL);
}

TfTableMaker *
tf_solver_worker_get_table_maker (TfSolverWorker *self)
{
  g_return_val_if_fail (TF_IS_SOLVER_WORKER (self), NULL);

  return self->table_maker;
}

static void
job_free (Job *job)
{
  g_clear_error (&job->weakness);
  g_free (job);
}

static void
answer_question (TfCoach *coach, Job *job)
{
  const TfQuestion *question = &job->question;
  const TfRules *rules = question->rules;
  const TfBoard *board = &question->board;

  switch (question->ask) {
  case TF_ASK_MOVE:
    tf_solver_prepare (tf_coach_get_solver (coach), rules, board->size, &job->weakness);
    job->answer.advice =
        tf_solver_advise (tf_coach_get_solver (coach), rules, board, TF_LEVEL_NORMAL);
    break;
  case TF_ASK_HINT:
    tf_coach_prepare (coach, rules, board->size, &job->weakness);
    job->answer.advice = tf_coach_advise (coach, rules, board, TF_LEVEL_NORMAL);
    job->answer.reason = tf_reason_for_hint (rules, board, &job->answer.advice);
    break;
  case TF_ASK_VERDICT:
  case TF_ASK_WARNING:
    tf_coach_prepare (coach, rules, board->size, &job->weakness);
    job->answer =
        tf_review_judge (coach, question->judge, rules, board, question->played, TF_REVIEW_LEVEL);
    break;
  }
}

static gboolean
is_wanted (double fraction, GCancellable *cancellable)
{
  return !g_cancellable_is_cancelled (cancellable);
}

/* Returns FALSE if the question is to go unanswered for want of a table. */
static gboolean
await_table (const TfQuestion *question, GCancellable *cancellable)
{
  const TfSize size = question->board.size;

  if (question->ask == TF_ASK_MOVE || question->ask == TF_ASK_VERDICT)
    tf_exact_await (question->rules, size, (TfPatienceFunc) is_wanted, cancellable, NULL);

  return question->ask != TF_ASK_WARNING || !tf_exact_covers (size)
         || tf_exact_find (question->rules, size) != NULL;
}

static void
work (GTask *task, TfSolverWorker *self, Job *job, GCancellable *cancellable)
{
  const gboolean answerable = await_table (&job->question, cancellable);

  g_mutex_lock (&self->lock);
  if (self->coach == NULL)
    self->coach = tf_coach_new ();
  if (answerable && !g_cancellable_is_cancelled (cancellable))
    answer_question (self->coach, job);
  g_mutex_unlock (&self->lock);

  g_task_return_boolean (task, TRUE);
}

void
tf_solver_worker_ask_async (TfSolverWorker *self, const TfQuestion *question,
                            GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  Job *job = NULL;

  g_return_if_fail (TF_IS_SOLVER_WORKER (self));
  g_return_if_fail (question != NULL);

  if (question->ask != TF_ASK_VERDICT)
    tf_table_maker_need (self->table_maker, (TfVariant){ question->rules, question->board.size });

  job = g_new (Job, 1);
  *job = (Job){ *question };

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_source_tag (task, tf_solver_worker_ask_async);
  /* Below redrawing, so that a stream of answers never costs a frame. */
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_set_task_data (task, job, (GDestroyNotify) job_free);
  g_task_run_in_thread (task, (GTaskThreadFunc) work);
}

gboolean
tf_solver_worker_ask_finish (TfSolverWorker *self, GAsyncResult *result, TfVerdict *answer,
                             GError **error)
{
  const Job *job = NULL;

  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);
  g_return_val_if_fail (g_async_result_is_tagged (result, tf_solver_worker_ask_async), FALSE);

  /* This is said only once, so it is told even if the answer is no longer wanted. */
  job = g_task_get_task_data (G_TASK (result));
  if (job->weakness != NULL)
    warn (self, job->weakness->message);

  *answer = job->answer;
  return g_task_propagate_boolean (G_TASK (result), error);
}
