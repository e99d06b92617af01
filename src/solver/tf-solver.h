#pragma once

#include "tf-advice.h"
#include "tf-network.h"
#include "tf-rules.h"

/* Rates the moves on any board. It holds the working memory of a search, so each thread needs its
 * own; but an answer depends on the question alone, never on what was asked before. */
typedef struct TfSolver TfSolver;

/* Whether a network is worth opening for such a game. */
gboolean tf_solver_uses_network (const TfRules *rules, TfSize size);

/* Without a network, 4x4 boards get the weaker search that the other sizes use. */
TfSolver *tf_solver_new (TfNetwork *network);
void tf_solver_free (TfSolver *self);

/* Opens the default network for the first game that has a use for it. That can fail only once, and
 * the solver then does without. */
gboolean tf_solver_prepare (TfSolver *self, const TfRules *rules, TfSize size, GError **error);

TfAdvice tf_solver_advise (TfSolver *self, const TfRules *rules, const TfBoard *board,
                           TfLevel level);

/* The same, but one move gets as close a look as the best one, however poor it seems at first. */
TfAdvice tf_solver_examine (TfSolver *self, const TfRules *rules, const TfBoard *board,
                            TfLevel level, TfDirection examined);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfSolver, tf_solver_free)
