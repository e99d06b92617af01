#pragma once

#include "tf-verdict.h"

#include <adwaita.h>

/* The four moves, each always in its own place, with its figure. Its properties are set once:
 *
 *   clickable  each move is a button for the action game.move
 *   flat       the figures stand beside the arrows, to save height
 */
#define TF_TYPE_ADVICE_BAR (tf_advice_bar_get_type ())
G_DECLARE_FINAL_TYPE (TfAdviceBar, tf_advice_bar, TF, ADVICE_BAR, AdwBin)

/* Without advice it is blank, and keeps its height. */
void tf_advice_bar_show (TfAdviceBar *self, const TfAdvice *advice);

/* Rings the move played. The verdict may be NULL. */
void tf_advice_bar_show_verdict (TfAdviceBar *self, const TfVerdict *verdict, TfDirection played);
