#pragma once

#include "tf-game.h"
#include "tf-puzzle.h"
#include "tf-solver-worker.h"

typedef enum {
  TF_DRILL_ASKING,
  /* A push is being played out, and its grade is on its way. */
  TF_DRILL_JUDGING,
  TF_DRILL_ANSWERED,
  TF_DRILL_FINISHED,
} TfDrillState;

/* A round of puzzles. Each push is made from the puzzle's position, on a game of the drill's own,
 * and is graded as a review would grade it. Only the first push at each puzzle scores.
 *
 * Its read-only property is that game, which is another for each push. Signals:
 *
 *   changed                                     the state, or the puzzle, is another
 *   scored (const TfPuzzle *, gboolean right)   a puzzle has had its first push
 */
#define TF_TYPE_DRILL (tf_drill_get_type ())
G_DECLARE_FINAL_TYPE (TfDrill, tf_drill, TF, DRILL, GObject)

/* The array of TfPuzzle must not be empty. */
TfDrill *tf_drill_new (GArray *puzzles, TfSolverWorker *worker);
TfDrill *tf_drill_new_for_lesson (const TfLesson *lesson, TfSolverWorker *worker);

TfDrillState tf_drill_get_state (TfDrill *self);
const TfPuzzle *tf_drill_get_puzzle (TfDrill *self);

/* The place counts from 0. */
guint tf_drill_get_place (TfDrill *self);
guint tf_drill_get_length (TfDrill *self);
guint tf_drill_get_score (TfDrill *self);

/* These three tell of the last push, once it is answered. */
TfDirection tf_drill_get_push (TfDrill *self);
const TfVerdict *tf_drill_get_verdict (TfDrill *self);
gboolean tf_drill_is_right (TfDrill *self);

/* What a right push avoids: the first fault that a worse move has and it has not, or none. */
const TfReason *tf_drill_get_merit (TfDrill *self);

/* An exercise of a lesson must be solved first. A mistake may be passed over. */
gboolean tf_drill_can_go_on (TfDrill *self);

/* Returns FALSE if that is no move. */
gboolean tf_drill_push (TfDrill *self, TfDirection direction);
void tf_drill_rewind (TfDrill *self);
void tf_drill_go_on (TfDrill *self);
