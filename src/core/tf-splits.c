#include "tf-splits.h"

/* The top tile never falls, so halving finds where it next rises. It has risen by the end. */
static TfPosition
find_rise (const TfRecord *record, const TfPosition *start, TfPosition end)
{
  const TfRank top = tf_board_highest (&start->board);

  for (guint low = start->turn; end.turn - low > 1;) {
    const TfPosition middle = tf_record_position_at (record, low + (end.turn - low) / 2);

    if (tf_board_highest (&middle.board) > top)
      end = middle;
    else
      low = middle.turn;
  }

  return end;
}

TfSplits
tf_splits_find (const TfRecord *record, guint turns)
{
  const TfPosition end = tf_record_position_at (record, turns);
  TfPosition position = tf_record_position_at (record, 0);
  TfSplits splits = { 0 };

  while (tf_board_highest (&position.board) < tf_board_highest (&end.board)) {
    position = find_rise (record, &position, end);
    splits.list[splits.count++] =
        (TfSplit){ tf_board_highest (&position.board), position.turn, position.elapsed_ms };
  }

  return splits;
}

gboolean
tf_splits_are_comparable (const TfRecord *record)
{
  const TfPosition first = tf_record_position_at (record, 0);
  const TfBoard dealt =
      tf_rules_deal (tf_record_get_rules (record), first.board.size, tf_record_get_seed (record));

  /* A game whose turns were lost to damage keeps its kind, but begins again in the middle. */
  return (tf_record_get_kind (record).counts_for & TF_COUNTS_FOR_BEST)
         && tf_board_equal (&first.board, &dealt);
}

gboolean
tf_splits_are_timed (const TfRecord *record)
{
  return tf_record_get_position (record)->play_ms > 0;
}
