#pragma once

#include "tf-advice.h"
#include "tf-rules.h"

/* Rates the moves on any board. It holds the working memory of a search, so each thread needs its
 * own; but an answer depends on the question alone, never on what was asked before. */
typedef struct TfSolver TfSolver;

/* Until it is prepared for a game, it has only the rule of thumb. */
TfSolver *tf_solver_new (void);
void tf_solver_free (TfSolver *self);

/* Loads what such a game has a use for, which may take some milliseconds. Each file can fail only
 * once, and the solver then does without it. It also does without the table of a small board that
 * is still to be built: see tf_exact_await(). */
gboolean tf_solver_prepare (TfSolver *self, const TfRules *rules, TfSize size, GError **error);

/* Whether that has given it more than the rule of thumb. */
gboolean tf_solver_has_network (const TfSolver *self, const TfRules *rules, TfSize size);

TfAdvice tf_solver_advise (TfSolver *self, const TfRules *rules, const TfBoard *board,
                           TfLevel level);

/* The same for a hint: the general search only glances at a board where nothing is at risk. */
TfAdvice tf_solver_assess (TfSolver *self, const TfRules *rules, const TfBoard *board,
                           TfLevel level);

/* Like that, but one move gets as close a look as the best one, however poor it seems at first. */
TfAdvice tf_solver_examine (TfSolver *self, const TfRules *rules, const TfBoard *board,
                            TfLevel level, TfDirection examined);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfSolver, tf_solver_free)
