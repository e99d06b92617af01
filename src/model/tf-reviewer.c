#include "tf-reviewer.h"

#include "tf-review.h"

#define POLL_MS 50

/* Listeners go through every verdict, so a longer game reports less often. */
#define TURNS_PER_EXTRA_MS 1000

struct _TfReviewer {
  GObject parent_instance;

  TfRecord *record;
  GCancellable *opening;
  TfReview *review;
  guint poll_timer;
  guint judged;
  TfReviewSummary summary;
};

static guint progressed_signal;
static guint warning_signal;

G_DEFINE_FINAL_TYPE (TfReviewer, tf_reviewer, G_TYPE_OBJECT)

static gboolean
poll_review (TfReviewer *self)
{
  self->judged = tf_review_poll (self->review);
  self->summary = tf_review_summarise (tf_review_get_verdicts (self->review), self->judged);
  if (tf_reviewer_is_done (self))
    g_clear_handle_id (&self->poll_timer, g_source_remove);

  g_signal_emit (self, progressed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
start (TfReviewer *self, TfNetwork *network)
{
  const guint interval = POLL_MS + tf_record_get_length (self->record) / TURNS_PER_EXTRA_MS;

  self->review = tf_review_start (self->record, network, TF_REVIEW_LEVEL);
  self->poll_timer = g_timeout_add (interval, (GSourceFunc) poll_review, self);
}

static void
open_network (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  TfNetwork *network = tf_network_open_default (&error);

  if (network != NULL)
    g_task_return_pointer (task, network, (GDestroyNotify) tf_network_unref);
  else
    g_task_return_error (task, error);
}

static void
on_network_opened (GObject *source, GTask *task, TfReviewer *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TfNetwork) network = g_task_propagate_pointer (task, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (error != NULL)
    g_signal_emit (self, warning_signal, 0, error->message);
  start (self, network);
}

static void
tf_reviewer_finalize (GObject *object)
{
  TfReviewer *self = TF_REVIEWER (object);

  g_cancellable_cancel (self->opening);
  g_object_unref (self->opening);
  g_clear_handle_id (&self->poll_timer, g_source_remove);
  g_clear_pointer (&self->review, tf_review_free);
  tf_record_free (self->record);

  G_OBJECT_CLASS (tf_reviewer_parent_class)->finalize (object);
}

static void
tf_reviewer_class_init (TfReviewerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_reviewer_finalize;

  progressed_signal = g_signal_new ("progressed", TF_TYPE_REVIEWER, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
  warning_signal = g_signal_new ("warning", TF_TYPE_REVIEWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tf_reviewer_init (TfReviewer *self)
{
  self->opening = g_cancellable_new ();
}

TfReviewer *
tf_reviewer_new (TfRecord *record)
{
  TfReviewer *self = g_object_new (TF_TYPE_REVIEWER, NULL);

  self->record = record;

  if (tf_solver_uses_network (tf_record_get_rules (record),
                              tf_record_get_position (record)->board.size)) {
    g_autoptr (GTask) task =
        g_task_new (NULL, self->opening, (GAsyncReadyCallback) on_network_opened, self);

    g_task_run_in_thread (task, open_network);
  } else {
    start (self, NULL);
  }

  return self;
}

const TfRecord *
tf_reviewer_get_record (TfReviewer *self)
{
  return self->record;
}

guint
tf_reviewer_count_judged (TfReviewer *self)
{
  return self->judged;
}

gboolean
tf_reviewer_is_done (TfReviewer *self)
{
  return self->judged == tf_record_get_length (self->record);
}

const TfVerdict *
tf_reviewer_get_verdict (TfReviewer *self, guint turn)
{
  return turn < self->judged ? &tf_review_get_verdicts (self->review)[turn] : NULL;
}

const TfReviewSummary *
tf_reviewer_get_summary (TfReviewer *self)
{
  return &self->summary;
}

guint
tf_reviewer_find_mistake (TfReviewer *self, guint turn, int step)
{
  const guint count = self->judged + 1;
  guint at = MIN (turn, self->judged);

  for (guint tried = 0; tried < count; tried++) {
    at = (at + (step > 0 ? 1 : count - 1)) % count;
    if (at < self->judged && tf_reviewer_get_verdict (self, at)->grade >= TF_GRADE_MISTAKE)
      return at;
  }

  return turn;
}
