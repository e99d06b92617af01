#pragma once

#include "tf-record.h"

/* "Streak: 3 days". */
char *tf_result_text_for_streak (guint streak);

const char *tf_result_text_for_lateness (void);

/* Returns a short result to share, as the game stands. A streak of 0 is left out. */
char *tf_result_text_for_game (const TfRecord *record, guint streak);
