#include "tf-solver-worker.h"

typedef struct {
  const TfRules *rules;
  TfBoard board;
  TfAdvice advice;
  GError *weakness;
} Question;

struct _TfSolverWorker {
  GObject parent_instance;

  GMutex lock;
  TfSolver *solver;
};

static guint warning_signal;

G_DEFINE_FINAL_TYPE (TfSolverWorker, tf_solver_worker, G_TYPE_OBJECT)

static void
tf_solver_worker_finalize (GObject *object)
{
  TfSolverWorker *self = TF_SOLVER_WORKER (object);

  g_clear_pointer (&self->solver, tf_solver_free);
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
question_free (Question *question)
{
  g_clear_error (&question->weakness);
  g_free (question);
}

static void
search (GTask *task, TfSolverWorker *self, Question *question, GCancellable *cancellable)
{
  g_mutex_lock (&self->lock);
  if (!g_cancellable_is_cancelled (cancellable)) {
    if (self->solver == NULL)
      self->solver = tf_solver_new ();

    tf_solver_prepare (self->solver, question->rules, question->board.size, &question->weakness);
    question->advice =
        tf_solver_advise (self->solver, question->rules, &question->board, TF_LEVEL_NORMAL);
  }
  g_mutex_unlock (&self->lock);

  g_task_return_boolean (task, TRUE);
}

void
tf_solver_worker_advise_async (TfSolverWorker *self, const TfRules *rules, const TfBoard *board,
                               GCancellable *cancellable, GAsyncReadyCallback callback,
                               gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  Question *question = NULL;

  g_return_if_fail (TF_IS_SOLVER_WORKER (self));
  g_return_if_fail (rules != NULL && board != NULL);

  question = g_new (Question, 1);
  *question = (Question){ rules, *board };

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_source_tag (task, tf_solver_worker_advise_async);
  /* Below redrawing, so that a stream of answers never costs a frame. */
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_set_task_data (task, question, (GDestroyNotify) question_free);
  g_task_run_in_thread (task, (GTaskThreadFunc) search);
}

gboolean
tf_solver_worker_advise_finish (TfSolverWorker *self, GAsyncResult *result, TfAdvice *advice,
                                GError **error)
{
  const Question *question = NULL;

  g_return_val_if_fail (TF_IS_SOLVER_WORKER (self), FALSE);
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);
  g_return_val_if_fail (g_async_result_is_tagged (result, tf_solver_worker_advise_async), FALSE);

  /* The solver says this only once, so it is told even if the answer is no longer wanted. */
  question = g_task_get_task_data (G_TASK (result));
  if (question->weakness != NULL)
    g_signal_emit (self, warning_signal, 0, question->weakness->message);

  *advice = question->advice;
  return g_task_propagate_boolean (G_TASK (result), error);
}
