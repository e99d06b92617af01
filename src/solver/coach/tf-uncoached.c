#include "tf-uncoached.h"

/* Moves that fall short of the best outlook by less than this share are as fine. */
#define FINE_SHORTFALL 1e-4

void
tf_uncoached_order (const TfRules *rules, const TfBoard *board, TfAdvice *advice)
{
  for (TfRatedMove *move = advice->moves; move < advice->moves + advice->count; move++)
    move->fine = 1 - move->outlook / advice->moves[0].outlook < FINE_SHORTFALL;
}
