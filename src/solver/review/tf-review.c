#include "tf-review.h"

#include "tf-exact.h"

/* A worker takes neighbouring turns, whose searches meet many of the same boards. */
#define TURNS_PER_BATCH 64

#define SOLVING_STEPS 1000

typedef struct {
  TfStakes stakes;
  /* Atomic. */
  gboolean done;
} Batch;

/* The caller and each worker hold a reference, so that nobody waits for anybody. */
struct TfReview {
  TfRecord *record;
  TfLevel level;
  TfMark *marks;
  Batch *batches;

  /* The first worker settles these, while the others wait. */
  gsize settled;
  TfJudgeChoice choice;
  GError *warning;

  /* Atomic. */
  int solving;
  int next_batch;
  gboolean cancelled;

  /* The caller's own. The coach is NULL until a verdict is asked for. */
  GPtrArray *threads;
  TfConclusion conclusion;
  TfCoach *coach;
};

static void
review_clear (TfReview *self)
{
  g_ptr_array_unref (self->threads);
  tf_record_free (self->record);
  g_clear_pointer (&self->coach, tf_coach_free);
  g_clear_error (&self->warning);
  g_free (self->batches);
  g_free (self->marks);
}

static void
review_release (TfReview *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) review_clear);
}

static TfCoach *
prepare_coach (const TfReview *self, GError **error)
{
  TfCoach *coach = tf_coach_new ();

  tf_coach_prepare (coach, tf_record_get_rules (self->record),
                    tf_record_get_position (self->record)->board.size, error);
  return coach;
}

static gboolean
judge_next_batch (TfReview *self, TfCoach *coach)
{
  const TfRules *rules = tf_record_get_rules (self->record);
  const guint index = g_atomic_int_add (&self->next_batch, 1);
  const guint first = index * TURNS_PER_BATCH;
  const guint end = MIN (first + TURNS_PER_BATCH, tf_record_get_length (self->record));
  TfPosition position;

  if (first >= end)
    return FALSE;

  position = tf_record_position_at (self->record, first);
  for (guint i = first; i < end; i++) {
    const TfTurn turn = tf_record_get_turn (self->record, i);
    const TfBoard board = position.board;
    TfVerdict verdict;

    if (g_atomic_int_get (&self->cancelled))
      return FALSE;

    verdict =
        tf_review_judge (coach, self->choice.judge, rules, &board, turn.direction, self->level);
    tf_position_advance (&position, rules, &turn);
    self->marks[i] = tf_mark_from_verdict (&verdict, turn.direction, &board, &position.board);
    self->batches[index].stakes.stake += verdict.stakes.stake;
    self->batches[index].stakes.given += verdict.stakes.given;
  }

  g_atomic_int_set (&self->batches[index].done, TRUE);
  return TRUE;
}

static gboolean
note_solving (double fraction, TfReview *self)
{
  g_atomic_int_set (&self->solving, (int) (fraction * SOLVING_STEPS));
  return !g_atomic_int_get (&self->cancelled);
}

static TfCoach *
settle (TfReview *self)
{
  const gboolean asked = self->choice.ground == TF_GROUND_ASKED;
  TfCoach *coach = NULL;

  tf_exact_await (tf_record_get_rules (self->record),
                  tf_record_get_position (self->record)->board.size, (TfPatienceFunc) note_solving,
                  self, &self->warning);
  g_atomic_int_set (&self->solving, 0);

  coach = prepare_coach (self, self->warning == NULL ? &self->warning : NULL);
  self->choice = tf_judge_choose (coach, self->record, asked ? &self->choice.judge : NULL);
  return coach;
}

static gpointer
work (TfReview *self)
{
  g_autoptr (TfCoach) coach = NULL;

  if (g_once_init_enter (&self->settled)) {
    coach = settle (self);
    g_once_init_leave (&self->settled, TRUE);
  } else {
    coach = prepare_coach (self, NULL);
  }

  while (judge_next_batch (self, coach))
    continue;

  review_release (self);
  return NULL;
}

static TfReview *
start (const TfRecord *record, TfLevel level, TfJudgeChoice wish)
{
  const guint length = tf_record_get_length (record);
  const guint n_batches = (length + TURNS_PER_BATCH - 1) / TURNS_PER_BATCH;
  const guint n_threads = MIN (n_batches, g_get_num_processors ());
  TfReview *self = g_atomic_rc_box_new0 (TfReview);

  self->record = tf_record_copy (record);
  self->level = level;
  self->choice = wish;
  self->marks = g_new0 (TfMark, length);
  self->batches = g_new0 (Batch, n_batches);
  self->threads = g_ptr_array_new_with_free_func ((GDestroyNotify) g_thread_unref);

  for (guint i = 0; i < n_threads; i++)
    g_ptr_array_add (self->threads,
                     g_thread_new ("review", (GThreadFunc) work, g_atomic_rc_box_acquire (self)));

  return self;
}

TfReview *
tf_review_start (const TfRecord *record, TfLevel level)
{
  return start (record, level, (TfJudgeChoice){ TF_JUDGE_COACH, TF_GROUND_HUMAN_PLAY });
}

TfReview *
tf_review_start_with_judge (const TfRecord *record, TfLevel level, TfJudge judge)
{
  return start (record, level, (TfJudgeChoice){ judge, TF_GROUND_ASKED });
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
tf_review_poll (TfReview *self)
{
  const guint length = tf_record_get_length (self->record);
  TfConclusion *conclusion = &self->conclusion;

  while (conclusion->n_turns < length) {
    Batch *batch = &self->batches[conclusion->n_turns / TURNS_PER_BATCH];

    if (!g_atomic_int_get (&batch->done))
      break;

    tf_conclusion_extend (conclusion, self->choice.judge, self->marks,
                          MIN (conclusion->n_turns + TURNS_PER_BATCH, length), length,
                          batch->stakes);
  }

  return conclusion->n_turns;
}

double
tf_review_get_solving (TfReview *self)
{
  return (double) g_atomic_int_get (&self->solving) / SOLVING_STEPS;
}

guint
tf_review_wait (TfReview *self)
{
  while (self->threads->len > 0)
    g_thread_join (g_ptr_array_steal_index_fast (self->threads, 0));

  return tf_review_poll (self);
}

const TfMark *
tf_review_get_marks (const TfReview *self)
{
  return self->marks;
}

const TfConclusion *
tf_review_get_conclusion (const TfReview *self)
{
  return &self->conclusion;
}

TfJudgeChoice
tf_review_get_judge (const TfReview *self)
{
  return self->choice;
}

const char *
tf_review_get_warning (TfReview *self)
{
  return self->warning != NULL ? self->warning->message : NULL;
}

TfVerdict
tf_review_try_move (TfReview *self, guint turn, TfDirection direction)
{
  const TfBoard board = tf_record_position_at (self->record, turn).board;

  if (self->coach == NULL)
    self->coach = prepare_coach (self, NULL);

  return tf_review_judge (self->coach, self->choice.judge, tf_record_get_rules (self->record),
                          &board, direction, self->level);
}

TfVerdict
tf_review_get_verdict (TfReview *self, guint turn)
{
  return tf_review_try_move (self, turn, tf_record_get_turn (self->record, turn).direction);
}
