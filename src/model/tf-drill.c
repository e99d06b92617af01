#include "tf-drill.h"

struct _TfDrill {
  GObject parent_instance;

  GArray *puzzles;
  TfSolverWorker *worker;
  guint place;
  guint score;

  TfDrillState state;
  TfGame *game;
  gboolean scored;
  gboolean solved;

  GCancellable *judging;
  TfDirection push;
  TfVerdict verdict;
  TfReason merit;
};

typedef enum {
  PROP_GAME = 1,
  N_PROPERTIES,
} TfDrillProperty;

static GParamSpec *properties[N_PROPERTIES];
static guint changed_signal;
static guint scored_signal;

G_DEFINE_FINAL_TYPE (TfDrill, tf_drill, G_TYPE_OBJECT)

static void
set_state (TfDrill *self, TfDrillState state)
{
  self->state = state;
  g_signal_emit (self, changed_signal, 0);
}

static void
cancel_judging (TfDrill *self)
{
  g_cancellable_cancel (self->judging);
  g_clear_object (&self->judging);
}

static void
set_up_board (TfDrill *self)
{
  const TfPuzzle *puzzle = tf_drill_get_puzzle (self);

  cancel_judging (self);
  g_clear_object (&self->game);
  self->game = tf_game_new (tf_record_new (puzzle->rules, tf_chance_fresh_seed (), &puzzle->board,
                                           0, TF_ORIGIN_BRANCHED));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME]);
}

static void
tf_drill_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  TfDrill *self = TF_DRILL (object);

  switch ((TfDrillProperty) id) {
  case PROP_GAME:
    g_value_set_object (value, self->game);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_drill_dispose (GObject *object)
{
  TfDrill *self = TF_DRILL (object);

  cancel_judging (self);
  g_clear_object (&self->game);
  g_clear_object (&self->worker);
  g_clear_pointer (&self->puzzles, g_array_unref);

  G_OBJECT_CLASS (tf_drill_parent_class)->dispose (object);
}

static void
tf_drill_class_init (TfDrillClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tf_drill_get_property;
  object_class->dispose = tf_drill_dispose;

  properties[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, TF_TYPE_GAME,
                                               G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  changed_signal = g_signal_new ("changed", TF_TYPE_DRILL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  scored_signal = g_signal_new ("scored", TF_TYPE_DRILL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
}

static void
tf_drill_init (TfDrill *self)
{
}

TfDrill *
tf_drill_new (GArray *puzzles, TfSolverWorker *worker)
{
  TfDrill *self = NULL;

  g_return_val_if_fail (puzzles != NULL && puzzles->len > 0, NULL);
  g_return_val_if_fail (TF_IS_SOLVER_WORKER (worker), NULL);

  self = g_object_new (TF_TYPE_DRILL, NULL);
  self->puzzles = g_array_ref (puzzles);
  self->worker = g_object_ref (worker);
  set_up_board (self);
  return self;
}

TfDrill *
tf_drill_new_for_lesson (const TfLesson *lesson, TfSolverWorker *worker)
{
  g_autoptr (GArray) puzzles = g_array_new (FALSE, FALSE, sizeof (TfPuzzle));

  g_return_val_if_fail (lesson != NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (lesson->exercises); i++) {
    const TfExercise *exercise = &lesson->exercises[i];
    const TfPuzzle puzzle = { TF_CLASSIC, tf_exercise_get_board (exercise), TF_JUDGE_COACH,
                              exercise };

    g_array_append_val (puzzles, puzzle);
  }

  return tf_drill_new (puzzles, worker);
}

TfDrillState
tf_drill_get_state (TfDrill *self)
{
  g_return_val_if_fail (TF_IS_DRILL (self), TF_DRILL_FINISHED);

  return self->state;
}

const TfPuzzle *
tf_drill_get_puzzle (TfDrill *self)
{
  g_return_val_if_fail (TF_IS_DRILL (self), NULL);

  return &g_array_index (self->puzzles, TfPuzzle, self->place);
}

guint
tf_drill_get_place (TfDrill *self)
{
  g_return_val_if_fail (TF_IS_DRILL (self), 0);

  return self->place;
}

guint
tf_drill_get_length (TfDrill *self)
{
  g_return_val_if_fail (TF_IS_DRILL (self), 0);

  return self->puzzles->len;
}

guint
tf_drill_get_score (TfDrill *self)
{
  g_return_val_if_fail (TF_IS_DRILL (self), 0);

  return self->score;
}

TfDirection
tf_drill_get_push (TfDrill *self)
{
  g_return_val_if_fail (TF_IS_DRILL (self), TF_LEFT);

  return self->push;
}

const TfVerdict *
tf_drill_get_verdict (TfDrill *self)
{
  g_return_val_if_fail (TF_IS_DRILL (self), NULL);

  return &self->verdict;
}

gboolean
tf_drill_is_right (TfDrill *self)
{
  g_return_val_if_fail (TF_IS_DRILL (self), FALSE);

  if (tf_drill_get_puzzle (self)->exercise != NULL)
    return tf_exercise_accepts (tf_drill_get_puzzle (self)->exercise, self->push);

  return self->verdict.grade == TF_GRADE_SAFE || self->verdict.grade == TF_GRADE_BEST
         || self->verdict.grade == TF_GRADE_GOOD;
}

gboolean
tf_drill_can_go_on (TfDrill *self)
{
  g_return_val_if_fail (TF_IS_DRILL (self), FALSE);

  return (self->state == TF_DRILL_ASKING || self->state == TF_DRILL_ANSWERED)
         && (self->solved || tf_drill_get_puzzle (self)->exercise == NULL);
}

const TfReason *
tf_drill_get_merit (TfDrill *self)
{
  g_return_val_if_fail (TF_IS_DRILL (self), NULL);

  return &self->merit;
}

/* Against the mistake that was made, if there was one, and else against any wrong answer. */
static TfReason
find_merit (TfDrill *self)
{
  const TfPuzzle *puzzle = tf_drill_get_puzzle (self);
  TfReason merit = { TF_FAULT_NONE };

  for (guint i = self->verdict.advice.count; i-- > 0 && merit.fault == TF_FAULT_NONE;) {
    const TfDirection other = self->verdict.advice.moves[i].direction;
    const gboolean wrong = puzzle->exercise != NULL ? !tf_exercise_accepts (puzzle->exercise, other)
                                                    : other == puzzle->played;

    if (wrong && other != self->push)
      merit = tf_reason_find (puzzle->rules, &puzzle->board, other, self->push);
  }

  return merit;
}

static void
on_judged (TfSolverWorker *worker, GAsyncResult *result, TfDrill *self)
{
  TfVerdict verdict;

  /* If the judging was cancelled, the drill may be gone. */
  if (!tf_solver_worker_ask_finish (worker, result, &verdict, NULL))
    return;

  self->verdict = verdict;
  self->merit = find_merit (self);
  self->solved |= tf_drill_is_right (self);
  if (!self->scored) {
    self->scored = TRUE;
    self->score += self->solved;
    g_signal_emit (self, scored_signal, 0, tf_drill_get_puzzle (self), self->solved);
  }

  set_state (self, TF_DRILL_ANSWERED);
}

gboolean
tf_drill_push (TfDrill *self, TfDirection direction)
{
  const TfPuzzle *puzzle = tf_drill_get_puzzle (self);
  TfBoard board;
  TfSlide slide;

  g_return_val_if_fail (TF_IS_DRILL (self), FALSE);

  board = puzzle->board;
  if (self->state == TF_DRILL_FINISHED || !tf_rules_push (puzzle->rules, &board, direction, &slide))
    return FALSE;

  set_up_board (self);
  tf_game_move (self->game, direction);

  self->push = direction;
  self->judging = g_cancellable_new ();
  tf_solver_worker_ask_async (
      self->worker,
      &(TfQuestion){ TF_ASK_VERDICT, puzzle->rules, puzzle->board, puzzle->judge, direction },
      self->judging, (GAsyncReadyCallback) on_judged, self);
  set_state (self, TF_DRILL_JUDGING);
  return TRUE;
}

void
tf_drill_rewind (TfDrill *self)
{
  g_return_if_fail (TF_IS_DRILL (self));

  if (self->state != TF_DRILL_ANSWERED)
    return;

  set_up_board (self);
  set_state (self, TF_DRILL_ASKING);
}

void
tf_drill_go_on (TfDrill *self)
{
  g_return_if_fail (TF_IS_DRILL (self));
  g_return_if_fail (tf_drill_can_go_on (self));

  if (self->place + 1 == self->puzzles->len) {
    set_state (self, TF_DRILL_FINISHED);
    return;
  }

  self->place++;
  self->scored = self->solved = FALSE;
  set_up_board (self);
  set_state (self, TF_DRILL_ASKING);
}
