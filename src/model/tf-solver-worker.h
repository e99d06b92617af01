#pragma once

#include "tf-table-maker.h"
#include "tf-verdict.h"

#include <gio/gio.h>

typedef enum {
  /* The strongest move, for autoplay. */
  TF_ASK_MOVE,
  /* What a person should play, and why. */
  TF_ASK_HINT,
  /* The grade of a move, as a review would give it. */
  TF_ASK_VERDICT,
  /* The same, but it is pending rather than late. */
  TF_ASK_WARNING,
} TfAsk;

typedef struct {
  TfAsk ask;
  const TfRules *rules;
  TfBoard board;
  /* These two are for a verdict or a warning. */
  TfJudge judge;
  TfDirection played;
} TfQuestion;

/* The solver and the coach on a worker thread. It loads what a question needs when that is first
 * asked, and emits warning (const char *why) if it has to do without.
 *
 * On a small board that is not yet solved, a move and a verdict wait until it is. A hint is the
 * general search's meanwhile. */
#define TF_TYPE_SOLVER_WORKER (tf_solver_worker_get_type ())
G_DECLARE_FINAL_TYPE (TfSolverWorker, tf_solver_worker, TF, SOLVER_WORKER, GObject)

TfSolverWorker *tf_solver_worker_new (void);

/* Any question but a verdict starts it. Whoever watches over the game stops it. */
TfTableMaker *tf_solver_worker_get_table_maker (TfSolverWorker *self);

/* Questions are answered one at a time, and one that is cancelled before its turn costs nothing.
 * Of the answer, a move fills in only the advice, and a hint that and the reason. */
void tf_solver_worker_ask_async (TfSolverWorker *self, const TfQuestion *question,
                                 GCancellable *cancellable, GAsyncReadyCallback callback,
                                 gpointer user_data);
gboolean tf_solver_worker_ask_finish (TfSolverWorker *self, GAsyncResult *result, TfVerdict *answer,
                                      GError **error);
