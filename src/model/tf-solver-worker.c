#include "tf-solver-worker.h"

typedef struct {
  TfQuestion question;
  TfVerdict answer;
  GError *weakness;
} Job;

struct _TfSolverWorker {
  GObject parent_instance;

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
tf_solver_worker_init (TfSolverWorker *self)
{
  g_mutex_init (&self->lock);
}

TfSolverWorker *
tf_solver_worker_new (void)
{
  return g_object_new (TF_TYPE_SOLVER_WORKER, NULL);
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
    tf_coach_prepare (coach, rules, board->size, &job->weakness);
    job->answer =
        tf_review_judge (coach, question->judge, rules, board, question->played, TF_REVIEW_LEVEL);
    break;
  }
}

static void
work (GTask *task, TfSolverWorker *self, Job *job, GCancellable *cancellable)
{
  g_mutex_lock (&self->lock);
  if (self->coach == NULL)
    self->coach = tf_coach_new ();
  if (!g_cancellable_is_cancelled (cancellable))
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
    g_signal_emit (self, warning_signal, 0, job->weakness->message);

  *answer = job->answer;
  return g_task_propagate_boolean (G_TASK (result), error);
}
