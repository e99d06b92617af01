#pragma once

#include "tf-record.h"

/* "Streak: 3 days". */
char *tf_result_text_for_streak (guint streak);

/* Returns a short result to share, for a daily challenge. */
char *tf_result_text_for_challenge (const TfRecord *record, guint streak);
