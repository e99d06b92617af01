#include "tf-reviewer.h"

#include "tf-review.h"

#define POLL_MS 50

/* Listeners go through every mark, so a longer game reports less often. */
#define TURNS_PER_EXTRA_MS 1000

struct _TfReviewer {
  GObject parent_instance;

  TfRecord *record;
  TfReview *review;
  guint poll_timer;
  guint judged;
  TfJudgeChoice judge;

  TfVerdict verdict;
  guint verdict_turn;
};

static guint progressed_signal;
static guint warning_signal;

G_DEFINE_FINAL_TYPE (TfReviewer, tf_reviewer, G_TYPE_OBJECT)

static gboolean
poll_review (TfReviewer *self)
{
  const guint judged_before = self->judged;

  self->judged = tf_review_poll (self->review);
  if (judged_before == 0 && self->judged > 0) {
    self->judge = tf_review_get_judge (self->review);
    if (tf_review_get_warning (self->review) != NULL)
      g_signal_emit (self, warning_signal, 0, tf_review_get_warning (self->review));
  }

  if (tf_reviewer_is_done (self))
    g_clear_handle_id (&self->poll_timer, g_source_remove);

  /* This comes last, since a listener may drop the reviewer. */
  g_signal_emit (self, progressed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
tf_reviewer_finalize (GObject *object)
{
  TfReviewer *self = TF_REVIEWER (object);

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
}

TfReviewer *
tf_reviewer_new (const TfRecord *record, const TfJudge *judge)
{
  TfReviewer *self = NULL;

  g_return_val_if_fail (record != NULL, NULL);

  self = g_object_new (TF_TYPE_REVIEWER, NULL);
  self->record = tf_record_branch (record, tf_record_get_position (record)->turn);
  *tf_record_edit_info (self->record) = *tf_record_get_info (record);
  self->review = judge != NULL ? tf_review_start_with_judge (self->record, TF_REVIEW_LEVEL, *judge)
                               : tf_review_start (self->record, TF_REVIEW_LEVEL);
  self->poll_timer =
      g_timeout_add (POLL_MS + tf_record_get_length (self->record) / TURNS_PER_EXTRA_MS,
                     (GSourceFunc) poll_review, self);
  return self;
}

const TfRecord *
tf_reviewer_get_record (TfReviewer *self)
{
  g_return_val_if_fail (TF_IS_REVIEWER (self), NULL);

  return self->record;
}

guint
tf_reviewer_count_judged (TfReviewer *self)
{
  g_return_val_if_fail (TF_IS_REVIEWER (self), 0);

  return self->judged;
}

gboolean
tf_reviewer_is_done (TfReviewer *self)
{
  g_return_val_if_fail (TF_IS_REVIEWER (self), FALSE);

  return self->judged == tf_record_get_length (self->record);
}

double
tf_reviewer_get_solving (TfReviewer *self)
{
  g_return_val_if_fail (TF_IS_REVIEWER (self), 0);

  return tf_review_get_solving (self->review);
}

const TfJudgeChoice *
tf_reviewer_get_judge (TfReviewer *self)
{
  g_return_val_if_fail (TF_IS_REVIEWER (self), NULL);

  return self->judged > 0 ? &self->judge : NULL;
}

const TfMark *
tf_reviewer_get_marks (TfReviewer *self)
{
  g_return_val_if_fail (TF_IS_REVIEWER (self), NULL);

  return tf_review_get_marks (self->review);
}

const TfConclusion *
tf_reviewer_get_conclusion (TfReviewer *self)
{
  g_return_val_if_fail (TF_IS_REVIEWER (self), NULL);

  return tf_review_get_conclusion (self->review);
}

const TfVerdict *
tf_reviewer_get_verdict (TfReviewer *self, guint turn)
{
  g_return_val_if_fail (TF_IS_REVIEWER (self), NULL);

  if (turn >= self->judged)
    return NULL;

  if (self->verdict.grade == TF_GRADE_PENDING || self->verdict_turn != turn) {
    self->verdict = tf_review_get_verdict (self->review, turn);
    self->verdict_turn = turn;
  }

  return &self->verdict;
}

guint
tf_reviewer_find_mistake (TfReviewer *self, guint turn, int step)
{
  g_return_val_if_fail (TF_IS_REVIEWER (self), 0);

  for (guint tried = 0, at = MIN (turn, self->judged); tried <= self->judged; tried++) {
    at = (at + (step > 0 ? 1 : self->judged)) % (self->judged + 1);
    if (at < self->judged && tf_reviewer_get_marks (self)[at].grade >= TF_GRADE_MISTAKE)
      return at;
  }

  return turn;
}

GArray *
tf_reviewer_list_mistakes (TfReviewer *self, TfGameId id)
{
  GArray *puzzles = NULL;

  g_return_val_if_fail (TF_IS_REVIEWER (self), NULL);

  puzzles = g_array_new (FALSE, FALSE, sizeof (TfPuzzle));
  for (guint turn = 0; turn < self->judged; turn++) {
    if (tf_reviewer_get_marks (self)[turn].grade >= TF_GRADE_MISTAKE) {
      const TfPuzzle puzzle = {
        .rules = tf_record_get_rules (self->record),
        .board = tf_record_position_at (self->record, turn).board,
        .judge = self->judge.judge,
        .game = id,
        .turn = turn,
        .played = tf_record_get_turn (self->record, turn).direction,
      };

      g_array_append_val (puzzles, puzzle);
    }
  }

  return puzzles;
}
