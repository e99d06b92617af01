#pragma once

#include "tf-board-view.h"
#include "tf-verdict.h"

/* What the solver makes of a move: its grade, a sentence, and how all the moves compare. */
#define TF_TYPE_VERDICT_VIEW (tf_verdict_view_get_type ())
G_DECLARE_FINAL_TYPE (TfVerdictView, tf_verdict_view, TF, VERDICT_VIEW, GtkBox)

/* Also puts the arrows of the move played and the best move on the board. The verdict is NULL
 * while the move is not yet judged. */
void tf_verdict_view_show (TfVerdictView *self, const TfVerdict *verdict, TfDirection played,
                           TfBoardView *board);
void tf_verdict_view_show_text (TfVerdictView *self, const char *title, const char *detail);

/* All that it shows, for a screen reader. */
const char *tf_verdict_view_get_speech (TfVerdictView *self);
