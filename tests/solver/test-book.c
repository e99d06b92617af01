#include "tf-fixtures.h"
#include "tf-loader.h"
#include "tf-network.h"
#include "tf-packed-search.h"
#include "tf-players.h"
#include "tf-weights.h"

#define CROWDED "2048 4096 8192 16384/1024 512 8 4/4 2 0 0/2 0 0 0"

static TfSquare
read_square (const char *text)
{
  const TfBoard board = tf_fixture_board (text);

  return tf_fixture_pack (&board).core;
}

/* Six large tiles, and any others. */
static TfSquare
draw_crowded (TfChance *chance)
{
  TfSquare square = 0x9aedcb;

  for (guint cell = 6; cell < TF_SQUARE_CELLS; cell++)
    square |= (TfSquare) tf_chance_below (chance, 12) << 4 * cell;

  return square;
}

static void
test_any_turning (void)
{
  const TfBoard board = tf_fixture_board (CROWDED);
  g_autofree TfBook *book = g_new0 (TfBook, 1);
  float correction = 0;

  g_assert_false (tf_book_look_up (book, read_square (CROWDED), &correction));
  g_assert_true (tf_book_add (book, read_square (CROWDED), -0.25F));

  for (TfTurning turning = 0; turning < TF_N_TURNINGS; turning++) {
    const TfBoard turned = tf_fixture_turn (&board, turning);

    correction = 0;
    g_assert_true (tf_book_look_up (book, tf_fixture_pack (&turned).core, &correction));
    g_assert_cmpfloat (correction, ==, -0.25F);
  }
}

static void
test_refuses (void)
{
  g_autofree TfBook *book = g_new0 (TfBook, 1);

  g_assert_false (
      tf_book_add (book, read_square ("256 512 1024 2048/4096 128 0 0/0 0 0 0/0 0 0 0"), 0));
  g_assert_false (tf_book_add (book, read_square (CROWDED), 2));
  g_assert_false (tf_book_add (book, read_square (CROWDED), -2));
  g_assert_false (tf_book_add (book, read_square (CROWDED), NAN));
  g_assert_true (tf_book_add (book, read_square (CROWDED), 1.99F));
}

static void
test_full_book (void)
{
  const guint capacity = sizeof (TfBook) / sizeof (guint32);
  g_autofree TfBook *book = g_new0 (TfBook, 1);
  TfChance chance = { 1 };
  guint n_added = 0;
  guint n_wrong = 0;

  for (guint i = 0; i < 2 * capacity; i++) {
    const TfSquare square = draw_crowded (&chance);
    const float written = (float) tf_chance_below (&chance, 3000) / 1000 - 1.5F;
    const gboolean added = tf_book_add (book, square, written);
    float read = 0;

    n_added += added;
    n_wrong += tf_book_look_up (book, square, &read) != added
               || (added && fabsf (read - written) > 0.001F);
  }

  g_assert_cmpuint (n_added, <=, capacity);
  g_assert_cmpuint (n_added, >, capacity * 0.99);
  /* Those are the boards that were drawn twice, and the strangers that pass for known ones. */
  g_assert_cmpuint (n_wrong, <, 100);
}

/* Without a book this network gives every board a risk of a half. */
static void
test_is_for_play (void)
{
  const TfShape *shape = &tf_solver_shape;
  const TfPacked board = { read_square (CROWDED) };
  g_autofree float *zeros = g_new0 (float, tf_shape_count_weights (shape));
  g_autoptr (GBytes) blank = tf_weights_encode (shape, zeros);
  g_autofree TfBook *book = g_new0 (TfBook, 1);
  g_autofree TfMemo *memo = g_new0 (TfMemo, 1);
  g_autoptr (GBytes) file = NULL;
  g_autoptr (TfNetwork) network = NULL;
  g_autoptr (TfPackedSearch) search = NULL;
  TfAdvice advice;

  tf_book_add (book, tf_fixture_slide (TF_CLASSIC_ARENA, board, TF_RIGHT).slid.core, 1);
  file = tf_weights_replace_book (shape, blank, book);
  network = tf_network_new (shape, NULL, file);
  search = tf_packed_search_new (tf_network_as_evaluator (network), memo);
  tf_memo_forget (memo);
  advice = tf_packed_search_advise (search, TF_CLASSIC_ARENA, board, TF_LEVEL_QUICK,
                                    TF_PURPOSE_PLAY, 1, NULL);

  g_assert_cmpint (advice.moves[0].direction, ==, TF_RIGHT);
  g_assert_cmpfloat (advice.moves[0].outlook, ==, TF_HORIZON * (1.0 - tf_risk_from_safety (1)));
  g_assert_cmpfloat_with_epsilon (advice.moves[1].outlook, TF_HORIZON * 0.5, 10);

  tf_memo_forget (memo);
  advice = tf_packed_search_advise (search, TF_CLASSIC_ARENA, board, TF_LEVEL_QUICK,
                                    TF_PURPOSE_ASSESS, 1, NULL);
  g_assert_cmpfloat_with_epsilon (advice.moves[0].outlook, TF_HORIZON * 0.5, 10);
}

/* A book that was not made for the weights beside it, or none, would not know the solver's play. */
static void
test_shipped (void)
{
  const TfEvaluator *network = tf_network_source_load (
      tf_network_source_find (TF_CLASSIC, TF_DEFAULT_SIZE, TF_NO_GOAL), NULL);
  g_autoptr (TfSolver) solver = tf_fixture_solver ();
  guint n_moves = 0;
  guint n_known = 0;

  for (guint seed = 0; seed < 10; seed++) {
    g_autoptr (TfRecord) game = tf_fixture_record (TF_CLASSIC, CROWDED, seed);

    tf_player_play_until (&(TfPlayer){ .solver = solver }, game, 220);
    for (guint turn = 0; turn < tf_record_get_length (game); turn++, n_moves++) {
      const TfBoard board = tf_record_position_at (game, turn).board;
      const TfPackedMove move = tf_fixture_slide (TF_CLASSIC_ARENA, tf_fixture_pack (&board),
                                                  tf_record_get_turn (game, turn).direction);

      n_known += network->recall (network, move.slid, &(float){ 0 });
    }
  }

  g_assert_cmpuint (n_known, >, n_moves * 2 / 3);
}

/* Even Odds builds on Classic's network, but its best play is another. */
static void
test_is_for_classic (void)
{
  g_autoptr (TfSolver) solver = tf_fixture_solver ();
  g_autoptr (TfRecord) game = tf_fixture_record (TF_CLASSIC, CROWDED, 0);

  tf_player_play_until (&(TfPlayer){ .solver = solver }, game, 50);
  for (const TfRules *rules = TF_CLASSIC; rules <= TF_EVEN_ODDS; rules++) {
    const TfBoard *board = &tf_record_get_position (game)->board;
    const TfAdvice played = tf_solver_advise (solver, rules, board, TF_LEVEL_QUICK);
    const TfAdvice assessed = tf_solver_assess (solver, rules, board, TF_LEVEL_QUICK);

    g_assert_cmpint (played.moves[0].outlook != assessed.moves[0].outlook, ==, rules == TF_CLASSIC);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/book/any-turning", test_any_turning);
  g_test_add_func ("/book/refuses", test_refuses);
  g_test_add_func ("/book/full-book", test_full_book);
  g_test_add_func ("/book/is-for-play", test_is_for_play);
  g_test_add_func ("/book/shipped", test_shipped);
  g_test_add_func ("/book/is-for-classic", test_is_for_classic);

  return g_test_run ();
}
