#pragma once

#include "tf-solver.h"

/* Advises people. It knows the chance that a sound human player makes the next goal, and has a
 * solver for the rest. As with a solver, each thread needs its own, and an answer depends on the
 * question alone. */
typedef struct TfCoach TfCoach;

TfCoach *tf_coach_new (void);
void tf_coach_free (TfCoach *self);

/* Loads what the coach and its solver need for such a game. Each file can fail only once, and they
 * then do without it. */
gboolean tf_coach_prepare (TfCoach *self, const TfRules *rules, TfSize size, GError **error);

TfSolver *tf_coach_get_solver (TfCoach *self);

/* Whether there is a coach for such a game, and this one has been prepared for it with success. */
gboolean tf_coach_is_ready (const TfCoach *self, const TfRules *rules, TfSize size);

/* Whether it has chances for this board. Past its last goal a player is an expert, whom the solver
 * serves better. */
gboolean tf_coach_knows (const TfCoach *self, const TfRules *rules, const TfBoard *board);

/* A hint: the moves in the order to recommend them to a person, with those marked that are as fine
 * as the first. Where the coach knows the board, the advice has a goal and chances. The first move
 * may not have the highest chance: the solver overrules the coach where it sees danger. */
TfAdvice tf_coach_advise (TfCoach *self, const TfRules *rules, const TfBoard *board, TfLevel level);

/* Adds the goal and the chances to a solver's advice, if it knows them, and leaves the order. */
void tf_coach_add_chances (const TfCoach *self, const TfRules *rules, const TfBoard *board,
                           TfAdvice *advice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfCoach, tf_coach_free)
