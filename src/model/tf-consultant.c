#include "tf-consultant.h"

typedef struct {
  const TfRules *rules;
  TfBoard board;
  TfAdvice advice;
  GError *network_error;
} Question;

struct _TfConsultant {
  GObject parent_instance;

  /* Only the worker touches it, and one works at a time. */
  TfSolver *solver;

  gboolean working;
  gboolean answer_wanted;
  Question *waiting;
};

static guint answered_signal;
static guint warning_signal;

G_DEFINE_FINAL_TYPE (TfConsultant, tf_consultant, G_TYPE_OBJECT)

static void take_next_question (TfConsultant *self);

static void
question_free (Question *question)
{
  g_clear_error (&question->network_error);
  g_free (question);
}

static void
search (GTask *task, TfConsultant *self, Question *question, GCancellable *cancellable)
{
  if (self->solver == NULL)
    self->solver = tf_solver_new (NULL);

  tf_solver_prepare (self->solver, question->rules, question->board.size, &question->network_error);
  question->advice =
      tf_solver_advise (self->solver, question->rules, &question->board, TF_LEVEL_NORMAL);
  g_task_return_boolean (task, TRUE);
}

static void
on_searched (TfConsultant *self, GTask *task, gpointer unused)
{
  const Question *question = g_task_get_task_data (task);

  self->working = FALSE;
  if (question->network_error != NULL)
    g_signal_emit (self, warning_signal, 0, question->network_error->message);
  if (self->answer_wanted)
    g_signal_emit (self, answered_signal, 0, &question->advice);

  take_next_question (self);
}

static void
take_next_question (TfConsultant *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->working || self->waiting == NULL)
    return;

  self->working = TRUE;
  self->answer_wanted = TRUE;

  task = g_task_new (self, NULL, (GAsyncReadyCallback) on_searched, NULL);
  /* Below redrawing, so that a stream of answers never costs a frame. */
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_set_task_data (task, g_steal_pointer (&self->waiting), (GDestroyNotify) question_free);
  g_task_run_in_thread (task, (GTaskThreadFunc) search);
}

static void
tf_consultant_finalize (GObject *object)
{
  TfConsultant *self = TF_CONSULTANT (object);

  g_clear_pointer (&self->solver, tf_solver_free);

  G_OBJECT_CLASS (tf_consultant_parent_class)->finalize (object);
}

static void
tf_consultant_class_init (TfConsultantClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_consultant_finalize;

  answered_signal = g_signal_new ("answered", TF_TYPE_CONSULTANT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  warning_signal = g_signal_new ("warning", TF_TYPE_CONSULTANT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tf_consultant_init (TfConsultant *self)
{
}

TfConsultant *
tf_consultant_new (void)
{
  return g_object_new (TF_TYPE_CONSULTANT, NULL);
}

void
tf_consultant_ask (TfConsultant *self, const TfRules *rules, const TfBoard *board)
{
  tf_consultant_withdraw (self);

  self->waiting = g_new (Question, 1);
  *self->waiting = (Question){ rules, *board };
  take_next_question (self);
}

void
tf_consultant_withdraw (TfConsultant *self)
{
  self->answer_wanted = FALSE;
  g_clear_pointer (&self->waiting, question_free);
}
