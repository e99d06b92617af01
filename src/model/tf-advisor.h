#pragma once

#include "tf-game.h"
#include "tf-solver-worker.h"

#define TF_ADVISOR_TOP_PACE 7

/* Gives the coach's hints for a game, and has the solver play it. Neither is loaded until it is
 * first needed, and an answer for a position that has gone is dropped.
 *
 * Properties:
 *
 *   always-hint     give a hint after every change
 *   autoplay        make moves, until the game ends or something else changes it
 *   pace            how fast, from 0 to TF_ADVISOR_TOP_PACE
 *   moves-a-second  the same as a rate; read-only
 *   hint            what tf_advisor_get_hint() gives; read-only
 */
#define TF_TYPE_ADVISOR (tf_advisor_get_type ())
G_DECLARE_FINAL_TYPE (TfAdvisor, tf_advisor, TF, ADVISOR, GObject)

TfAdvisor *tf_advisor_new (TfGame *game, TfSolverWorker *worker);

/* Stops autoplay, and gives a hint for this position as soon as there is one. */
void tf_advisor_ask (TfAdvisor *self);

/* While that solves a small board, autoplay waits, and hints are estimates. The one on show is then
 * replaced. Stopping it stops autoplay too, and lasts until either is asked for again. */
TfTableMaker *tf_advisor_get_table_maker (TfAdvisor *self);
void tf_advisor_stop_solving (TfAdvisor *self);

/* Returns the hint for the current position, or NULL. */
const TfAdvice *tf_advisor_get_hint (TfAdvisor *self);

/* What the hint avoids. Ask only while there is one. */
const TfReason *tf_advisor_get_reason (TfAdvisor *self);

/* FALSE in a game that allows no hints, whatever the property is. */
gboolean tf_advisor_get_always_hint (TfAdvisor *self);

gboolean tf_advisor_get_autoplay (TfAdvisor *self);
void tf_advisor_set_autoplay (TfAdvisor *self, gboolean autoplay);

guint tf_advisor_get_pace (TfAdvisor *self);
void tf_advisor_set_pace (TfAdvisor *self, guint pace);

/* Returns 0 at the top pace, which is as fast as the solver goes. */
guint tf_advisor_get_moves_a_second (TfAdvisor *self);
