#pragma once

#include "tf-solver.h"

#include <gio/gio.h>

/* The solver on a worker thread. It loads what a question needs when that is first asked, and emits
 * warning (const char *why) if it has to do without. */
#define TF_TYPE_SOLVER_WORKER (tf_solver_worker_get_type ())
G_DECLARE_FINAL_TYPE (TfSolverWorker, tf_solver_worker, TF, SOLVER_WORKER, GObject)

TfSolverWorker *tf_solver_worker_new (void);

/* Questions are answered one at a time, and one that is cancelled before its turn costs nothing. */
void tf_solver_worker_advise_async (TfSolverWorker *self, const TfRules *rules,
                                    const TfBoard *board, GCancellable *cancellable,
                                    GAsyncReadyCallback callback, gpointer user_data);
gboolean tf_solver_worker_advise_finish (TfSolverWorker *self, GAsyncResult *result,
                                         TfAdvice *advice, GError **error);
