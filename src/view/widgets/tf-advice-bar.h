#pragma once

#include "tf-solver.h"

#include <adwaita.h>

/* The legal moves, best first, each with its outlook as a share of the best one's. */
#define TF_TYPE_ADVICE_BAR (tf_advice_bar_get_type ())
G_DECLARE_FINAL_TYPE (TfAdviceBar, tf_advice_bar, TF, ADVICE_BAR, AdwBin)

/* Without advice it is blank, and keeps its height. It rings the move played, if one is given. */
void tf_advice_bar_show (TfAdviceBar *self, const TfAdvice *advice, const TfDirection *played);

/* The same in words: "Best move: Left. Up 99.2%, Down 80.0%." */
char *tf_advice_describe (const TfAdvice *advice);
