#include "tf-arrival.h"

#include "tf-packed-search.h"

/* Far enough back to be before the trouble that lost a game. */
#define MOVES_TAKEN_BACK 1000

TfSquare
tf_arrival_find (const TfArena *arena, const TfEvaluator *evaluator, guint sum, guint64 seed)
{
  g_autofree TfMemo *memo = g_new0 (TfMemo, 1);
  g_autoptr (TfPackedSearch) search = tf_packed_search_new (evaluator, memo);
  g_autoptr (GArray) history = g_array_new (FALSE, FALSE, sizeof (TfPacked));
  TfChance chance = tf_chance_for_turn (seed, 0);
  TfPacked board = tf_arena_deal (arena, &chance);

  while (tf_square_sum (board.core) < sum) {
    TfAdvice advice;
    TfPushes pushes;

    tf_memo_forget (memo);
    advice =
        tf_packed_search_advise (search, arena, board, TF_LEVEL_QUICK, TF_PURPOSE_ASSESS, 1, NULL);
    if (advice.count == 0) {
      const guint turn = history->len - MIN (history->len, MOVES_TAKEN_BACK);

      board = g_array_index (history, TfPacked, turn);
      g_array_set_size (history, turn);
    } else {
      const TfDirection direction = advice.moves[0].direction;

      g_array_append_val (history, board);
      tf_arena_push (arena, board, &pushes);
      board = tf_arena_add_tiles (arena, pushes.slid[direction], direction, &chance);
    }
  }

  return board.core;
}
